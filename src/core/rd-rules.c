#include "config.h"

#include "core/rd-rules.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "core/rd-text.h"

#define GOAL_EXPONENT 11

static const char *const direction_nicks[RD_N_DIRECTIONS] = { "left", "right", "up", "down" };

static const struct
{
  const char *nick;
  const char *title;
  const char *description;
  guint four_percent;
  gboolean cascades;
} variants[RD_N_VARIANTS] = {
  /* Translators: the variant with the original game's rules. */
  { "classic", N_ ("Classic"), N_ ("One new tile in ten is a 4"), 10, FALSE },
  /* Translators: the variant in which a new tile is as likely to be a 4 as a 2. */
  { "even-odds", N_ ("Even Odds"), N_ ("Half of the new tiles are 4s"), 50, FALSE },
  /* Translators: the variant in which every new tile is a 2. */
  { "twos-only", N_ ("Twos Only"), N_ ("Every new tile is a 2"), 0, FALSE },
  /* Translators: the variant in which one merge can set off the next. */
  { "cascade", N_ ("Cascade"), N_ ("Merged tiles merge again in the same move"), 10, TRUE },
};

const char *
rd_direction_get_nick (RdDirection direction)
{
  return direction_nicks[direction];
}

gboolean
rd_direction_from_nick (const char *nick, RdDirection *direction)
{
  return rd_nick_parse (nick, rd_direction_get_nick, RD_N_DIRECTIONS, direction);
}

const char *
rd_variant_get_nick (RdVariant variant)
{
  return variants[variant].nick;
}

const char *
rd_variant_get_title (RdVariant variant)
{
  return _ (variants[variant].title);
}

const char *
rd_variant_get_description (RdVariant variant)
{
  return _ (variants[variant].description);
}

guint
rd_variant_get_four_percent (RdVariant variant)
{
  return variants[variant].four_percent;
}

gboolean
rd_variant_cascades (RdVariant variant)
{
  return variants[variant].cascades;
}

gboolean
rd_variant_parse (const char *text, RdVariant *variant, GError **error)
{
  g_autoptr (GString) nicks = g_string_new (NULL);

  for (RdVariant each = 0; each < RD_N_VARIANTS; each++)
    g_string_append_printf (nicks, "%s%s", each > 0 ? ", " : "", variants[each].nick);

  return rd_nick_parse (text, rd_variant_get_nick, RD_N_VARIANTS, variant) ||
         rd_fail (error, RD_ERROR_INVALID, _ ("“%s” is not a variant: use one of %s"),
                  rd_text_excerpt (text).text, nicks->str);
}

gboolean
rd_size_check (gint64 rows, gint64 columns, GError **error)
{
  g_autofree char *size = NULL;

  if (rows >= RD_MIN_SIDE && rows <= RD_MAX_SIDE && columns >= RD_MIN_SIDE && columns <= RD_MAX_SIDE)
    return TRUE;

  size = g_strdup_printf ("%" G_GINT64_FORMAT "x%" G_GINT64_FORMAT, rows, columns);
  return rd_fail (error, RD_ERROR_INVALID,
                  _ ("The size %s is not possible: rows and columns run from 2 to 9"), size);
}

gboolean
rd_rules_parse_size (RdRules *rules, const char *text, GError **error)
{
  g_auto (GStrv) sides = g_strsplit_set (text, "xX", 0);
  guint64 rows;
  guint64 columns;

  if (g_strv_length (sides) != 2 || !g_ascii_string_to_unsigned (sides[0], 10, 0, G_MAXINT64, &rows, NULL) ||
      !g_ascii_string_to_unsigned (sides[1], 10, 0, G_MAXINT64, &columns, NULL))
    return rd_fail (error, RD_ERROR_INVALID, _ ("“%s” is not a size: write rows and columns, as in 4x4"),
                    rd_text_excerpt (text).text);

  if (!rd_size_check ((gint64) rows, (gint64) columns, error))
    return FALSE;

  rules->rows = rows;
  rules->columns = columns;
  return TRUE;
}

gboolean
rd_rules_equal (RdRules a, RdRules b)
{
  return a.rows == b.rows && a.columns == b.columns && a.variant == b.variant;
}

guint
rd_rules_get_goal_exponent (RdRules rules)
{
  return MIN (GOAL_EXPONENT, rules.rows * rules.columns);
}
