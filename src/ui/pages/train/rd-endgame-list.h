#pragma once

#include <adwaita.h>

#include "library/rd-endgames.h"

G_BEGIN_DECLS

/* The built-in endgames and the player's own, which are added and removed here.
 *
 * Signal: "chosen" (const RdEndgameInfo *). */
#define RD_TYPE_ENDGAME_LIST (rd_endgame_list_get_type ())
G_DECLARE_FINAL_TYPE (RdEndgameList, rd_endgame_list, RD, ENDGAME_LIST, AdwBin)

GtkWidget *rd_endgame_list_new (RdLibrary *library);

G_END_DECLS
