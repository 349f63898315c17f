#pragma once

#include <adwaita.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* What there is to practice, and how the player is getting on. */
#define RD_TYPE_TRAIN_OVERVIEW (rd_train_overview_get_type ())
G_DECLARE_FINAL_TYPE (RdTrainOverview, rd_train_overview, RD, TRAIN_OVERVIEW, AdwBin)

void rd_train_overview_refresh (RdTrainOverview *self, RdLibrary *library);

G_END_DECLS
