#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Always in lower case, with hyphens. */
typedef struct
{
  char text[37];
} RdUuid;

RdUuid rd_uuid_random (void);

/* The same @purpose and @bytes always give the same UUID (version 8, from SHA-256). */
RdUuid rd_uuid_derive (const char *purpose, const void *bytes, gsize length);

/* @text may be NULL, which fails. */
gboolean rd_uuid_parse (const char *text, RdUuid *uuid);

G_END_DECLS
