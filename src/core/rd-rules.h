#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define RD_MIN_SIDE 2
#define RD_MAX_SIDE 9
#define RD_MAX_CELLS 81

/* The numbers of directions and variants are stored: append only. */
typedef enum
{
  RD_DIRECTION_LEFT,
  RD_DIRECTION_RIGHT,
  RD_DIRECTION_UP,
  RD_DIRECTION_DOWN,
} RdDirection;

#define RD_N_DIRECTIONS 4

typedef enum
{
  RD_VARIANT_CLASSIC,
  RD_VARIANT_EVEN_ODDS,
  RD_VARIANT_TWOS_ONLY,
  RD_VARIANT_CASCADE,
} RdVariant;

#define RD_N_VARIANTS 4

/* A size and a variant: what a game is played by, and what has its own score tables. */
typedef struct
{
  guint8 rows;
  guint8 columns;
  RdVariant variant;
} RdRules;

#define RD_RULES_DEFAULT ((RdRules){ 4, 4, RD_VARIANT_CLASSIC })

/* Nicks are the untranslated words of the command line and the file formats. */
const char *rd_direction_get_nick (RdDirection direction);
/* Ignores letter case. */
gboolean rd_direction_from_nick (const char *nick, RdDirection *direction);

const char *rd_variant_get_nick (RdVariant variant);
/* Translated. */
const char *rd_variant_get_title (RdVariant variant);
const char *rd_variant_get_description (RdVariant variant);
/* How many new tiles in a hundred are a 4. */
guint rd_variant_get_four_percent (RdVariant variant);
/* Whether a tile made by a merge can merge again in the same move. */
gboolean rd_variant_cascades (RdVariant variant);
gboolean rd_variant_parse (const char *text, RdVariant *variant, GError **error);

/* Checks that a board can have this size. */
gboolean rd_size_check (gint64 rows, gint64 columns, GError **error);
/* Reads "ROWSxCOLUMNS" into @rules, and leaves its variant alone. */
gboolean rd_rules_parse_size (RdRules *rules, const char *text, GError **error);
gboolean rd_rules_equal (RdRules a, RdRules b);
/* 11, for 2048, unless the board is too small to hold that tile. */
guint rd_rules_get_goal_exponent (RdRules rules);

G_END_DECLS
