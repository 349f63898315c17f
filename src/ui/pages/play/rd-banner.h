#pragma once

#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* Celebrates for a few seconds, and is hidden otherwise. It takes no key and no click. It finds the goal and
 * a first-ever tile by itself.
 *
 * Signal: "celebrated" (), each time that it has something new to say. */
#define RD_TYPE_BANNER (rd_banner_get_type ())
G_DECLARE_FINAL_TYPE (RdBanner, rd_banner, RD, BANNER, RdGameBox)

/* Shows the tile of @exponent and both texts. An earlier title of the same move takes @detail's place. */
void rd_banner_show (RdBanner *self, guint exponent, const char *title, const char *detail);
void rd_banner_show_record (RdBanner *self, guint64 old_record);

G_END_DECLS
