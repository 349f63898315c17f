#include "config.h"

#include "core/rd-standing.h"

#include <glib/gi18n.h>

static const struct
{
  const char *nick;
  const char *title;
} standings[RD_N_STANDINGS] = {
  /* Translators: a game played with no branch, hint or script. */
  { "unassisted", N_ ("Unassisted") },
  /* Translators: a game in which the player took a move back or had help. */
  { "assisted", N_ ("Assisted") },
  /* Translators: a noun, for a game that is not ranked. */
  { "practice", N_ ("Practice") },
};

G_DEFINE_ENUM_TYPE (RdStanding,
                    rd_standing,
                    G_DEFINE_ENUM_VALUE (RD_STANDING_UNASSISTED, "unassisted"),
                    G_DEFINE_ENUM_VALUE (RD_STANDING_ASSISTED, "assisted"),
                    G_DEFINE_ENUM_VALUE (RD_STANDING_PRACTICE, "practice"))

const char *
rd_standing_get_nick (RdStanding standing)
{
  return standings[standing].nick;
}

const char *
rd_standing_get_title (RdStanding standing)
{
  return _ (standings[standing].title);
}

const char *
rd_table_get_nick (RdTable table)
{
  return table == RD_TABLE_ALL ? "all" : "unassisted";
}

gboolean
rd_standing_qualifies (RdStanding standing, RdTable table)
{
  return standing == RD_STANDING_UNASSISTED || (standing == RD_STANDING_ASSISTED && table == RD_TABLE_ALL);
}

RdTable
rd_standing_get_best_table (RdStanding standing)
{
  return standing == RD_STANDING_UNASSISTED ? RD_TABLE_UNASSISTED : RD_TABLE_ALL;
}
