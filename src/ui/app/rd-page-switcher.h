#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A view switcher that puts each label beside its icon if there is room, and otherwise under it. Where a
 * label would still be cut short, it shows the icons alone, as buttons for "win.page". */
#define RD_TYPE_PAGE_SWITCHER (rd_page_switcher_get_type ())
G_DECLARE_FINAL_TYPE (RdPageSwitcher, rd_page_switcher, RD, PAGE_SWITCHER, GtkWidget)

void rd_page_switcher_set_stack (RdPageSwitcher *self, AdwViewStack *stack);

G_END_DECLS
