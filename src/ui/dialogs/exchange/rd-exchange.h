#pragma once

#include "ui/dialogs/exchange/rd-import-bar.h"

G_BEGIN_DECLS

/* Adds the actions for files and the clipboard: import, paste, copy-position, copy-code, and the exporter's.
 * Their dialogs open over the window that holds @bar. */
void rd_exchange_add_actions (GActionMap *map, RdImportBar *bar);

/* Imports the files or the text that are dropped on it. */
GtkEventController *rd_exchange_create_drop_target (RdImportBar *bar);

G_END_DECLS
