#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* A game only ever moves down this list. The numbers are stored. */
typedef enum
{
  RD_STANDING_UNASSISTED,
  RD_STANDING_ASSISTED,
  RD_STANDING_PRACTICE,
} RdStanding;

#define RD_N_STANDINGS 3

/* The two score tables of each size and variant. The numbers are stored. */
typedef enum
{
  RD_TABLE_UNASSISTED,
  RD_TABLE_ALL,
} RdTable;

#define RD_N_TABLES 2

#define RD_TYPE_STANDING (rd_standing_get_type ())

GType rd_standing_get_type (void);

const char *rd_standing_get_nick (RdStanding standing);
/* Translated. */
const char *rd_standing_get_title (RdStanding standing);

const char *rd_table_get_nick (RdTable table);

/* Whether what a game earns now counts in @table. */
gboolean rd_standing_qualifies (RdStanding standing, RdTable table);
/* The table that a game measures itself against: All for practice. */
RdTable rd_standing_get_best_table (RdStanding standing);

G_END_DECLS
