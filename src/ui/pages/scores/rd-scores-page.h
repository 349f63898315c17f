#pragma once

#include <adwaita.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* The score tables and their statistics. Property: "library", set at construction. */
#define RD_TYPE_SCORES_PAGE (rd_scores_page_get_type ())
G_DECLARE_FINAL_TYPE (RdScoresPage, rd_scores_page, RD, SCORES_PAGE, GtkWidget)

G_END_DECLS
