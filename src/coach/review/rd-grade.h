#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The numbers are stored. */
typedef enum
{
  RD_GRADE_BEST,
  RD_GRADE_GOOD,
  RD_GRADE_INACCURACY,
  RD_GRADE_MISTAKE,
  RD_GRADE_BLUNDER,
} RdGrade;

#define RD_N_GRADES 5

/* The grade of a move by what it gives up of an exact value: a chance, or a share of the stake. */
RdGrade rd_grade_from_lost_chance (double lost);

/* The untranslated word of the command line. */
const char *rd_grade_get_nick (RdGrade grade);
/* Translated. */
const char *rd_grade_get_title (RdGrade grade);

G_END_DECLS
