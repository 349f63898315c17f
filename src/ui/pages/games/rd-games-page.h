#pragma once

#include <adwaita.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* Every saved game, to search, open, rename or delete. Property: "library", set at construction. */
#define RD_TYPE_GAMES_PAGE (rd_games_page_get_type ())
G_DECLARE_FINAL_TYPE (RdGamesPage, rd_games_page, RD, GAMES_PAGE, AdwBin)

G_END_DECLS
