#pragma once

#include "ui/widgets/rd-page.h"

G_BEGIN_DECLS

/* The score tables and their statistics. */
#define RD_TYPE_SCORES_PAGE (rd_scores_page_get_type ())
G_DECLARE_FINAL_TYPE (RdScoresPage, rd_scores_page, RD, SCORES_PAGE, RdPage)

G_END_DECLS
