#include "core/rd-uuid.h"

#include <string.h>

RdUuid
rd_uuid_random (void)
{
  g_autofree char *text = g_uuid_string_random ();
  RdUuid uuid;

  g_strlcpy (uuid.text, text, sizeof uuid.text);
  return uuid;
}

RdUuid
rd_uuid_derive (const char *purpose, const void *bytes, gsize length)
{
  g_autofree char *hex =
      g_compute_hmac_for_data (G_CHECKSUM_SHA256, (const guchar *) purpose, strlen (purpose), bytes, length);
  RdUuid uuid;

  g_snprintf (uuid.text, sizeof uuid.text, "%.8s-%.4s-8%.3s-8%.3s-%.12s", hex, hex + 8, hex + 12, hex + 15,
              hex + 18);
  return uuid;
}

gboolean
rd_uuid_parse (const char *text, RdUuid *uuid)
{
  if (text == NULL || !g_uuid_string_is_valid (text))
    return FALSE;

  for (gsize i = 0; i < sizeof uuid->text; i++)
    uuid->text[i] = g_ascii_tolower (text[i]);

  return TRUE;
}
