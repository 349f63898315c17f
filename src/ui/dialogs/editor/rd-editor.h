#pragma once

#include <adwaita.h>

#include "core/rd-game.h"

G_BEGIN_DECLS

/* A window for setting up a position by hand.
 *
 * Signal: "start" (const RdSetup *), whose handler returns whether it did. If not, the window stays open. */
#define RD_TYPE_EDITOR (rd_editor_get_type ())
G_DECLARE_FINAL_TYPE (RdEditor, rd_editor, RD, EDITOR, AdwWindow)

GtkWindow *rd_editor_new (GtkWindow *parent, const RdBoard *board, RdVariant variant);

G_END_DECLS
