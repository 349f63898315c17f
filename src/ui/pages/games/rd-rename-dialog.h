#pragma once

#include <adwaita.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* Asks for a game's new name, and stays open with the reason if the game cannot take it. */
#define RD_TYPE_RENAME_DIALOG (rd_rename_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RdRenameDialog, rd_rename_dialog, RD, RENAME_DIALOG, AdwWindow)

GtkWindow *rd_rename_dialog_new (GtkWindow *parent, RdLibrary *library, const RdSummary *summary);

G_END_DECLS
