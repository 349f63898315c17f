#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* One row of an RdCardList. A list view keeps 200 rows whatever its height, and makes them anew when its
 * model changes, so a slot stays empty until it is filled or focused. */
#define RD_TYPE_CARD_SLOT (rd_card_slot_get_type ())
G_DECLARE_FINAL_TYPE (RdCardSlot, rd_card_slot, RD, CARD_SLOT, GtkBox)

GtkWidget *rd_card_slot_new (GType card_type);

/* @item is what a card shows, or a widget to hold in place of a card, or NULL. */
void rd_card_slot_set_item (RdCardSlot *self, GObject *item);
/* @heading is NULL unless the card is the first of its section, and is empty if that has no name. */
void rd_card_slot_set_edges (RdCardSlot *self, const char *heading, gboolean is_last);

gboolean rd_card_slot_is_filled (RdCardSlot *self);
void rd_card_slot_fill (RdCardSlot *self);

G_END_DECLS
