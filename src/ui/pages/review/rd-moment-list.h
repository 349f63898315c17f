#pragma once

#include <gtk/gtk.h>

#include "coach/review/rd-review.h"

G_BEGIN_DECLS

/* Adds a row for each moment that mattered, which activates review.show-moment. */
void rd_moment_list_fill (GtkListBox *list, const RdReview *review);

G_END_DECLS
