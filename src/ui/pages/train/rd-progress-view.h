#pragma once

#include <gtk/gtk.h>

#include "library/rd-progress.h"

G_BEGIN_DECLS

/* Accuracy and score over time, and what each cause costs. */
#define RD_TYPE_PROGRESS_VIEW (rd_progress_view_get_type ())
G_DECLARE_FINAL_TYPE (RdProgressView, rd_progress_view, RD, PROGRESS_VIEW, GtkBox)

void rd_progress_view_show (RdProgressView *self, const RdProgress *progress);

G_END_DECLS
