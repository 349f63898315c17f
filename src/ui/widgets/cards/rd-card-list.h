#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The heading of the section that @item is in. Neighbours with equal headings share one. */
typedef const char *(*RdHeadingFunc) (gpointer item);

/* A scrolling list of any length that looks like a boxed list. GTK 4.8's list view has no sections or
 * headers, so this adds both, and they scroll with the cards. */
#define RD_TYPE_CARD_LIST (rd_card_list_get_type ())
G_DECLARE_FINAL_TYPE (RdCardList, rd_card_list, RD, CARD_LIST, AdwBin)

/* Call it once. Cards are widgets of @card_type, which is recycled through its "item" property.
 * @get_heading may be NULL. */
void rd_card_list_bind (RdCardList *self, GListModel *items, GType card_type, RdHeadingFunc get_heading);

/* The widgets that come before the cards. */
GListStore *rd_card_list_get_headers (RdCardList *self);

/* Has each card read its item again. */
void rd_card_list_reload (RdCardList *self);
void rd_card_list_scroll_to_top (RdCardList *self);

/* GTK_INVALID_LIST_POSITION if no card has the focus. */
guint rd_card_list_get_focus_index (RdCardList *self);
/* Past the end it takes the last card. Returns FALSE if there is none. */
gboolean rd_card_list_focus_card (RdCardList *self, guint index);
/* If the card that had the focus at @index has gone, gives it to the one now in that place. */
void rd_card_list_restore_focus (RdCardList *self, guint index);

/* Gives @store the objects in @items, but keeps those at either end that are equal already, so that a
 * list keeps its place and its focus. */
void rd_list_store_update (GListStore *store, GPtrArray *items, GEqualFunc equal);

G_END_DECLS
