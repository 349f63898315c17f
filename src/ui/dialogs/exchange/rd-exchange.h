#pragma once

#include "ui/app/rd-window.h"
#include "ui/dialogs/exchange/rd-import-bar.h"

G_BEGIN_DECLS

/* Gives @window, which holds @bar, its ways in and out: the actions for files and the clipboard, their
 * keys, and a target for drops. */
void rd_exchange_set_up (RdWindow *window, RdImportBar *bar);

G_END_DECLS
