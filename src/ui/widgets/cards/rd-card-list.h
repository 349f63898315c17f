#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Makes @card show the thing with that @id, which is at @index. Returns FALSE if it cannot be read. */
typedef gboolean (*RdCardFillFunc) (gpointer owner, GtkWidget *card, gint64 id, guint index);

/* A widget that scrolls with the cards. It stands before the card at @index, which then begins a section. */
typedef struct
{
  GtkWidget *widget;
  guint index;
} RdHeader;

/* A scrolling list of any length that looks like a boxed list. Only the cards in sight and the one with the
 * focus exist, and all are equally tall. A GtkListView would make 200 rows, at several times the cost. */
#define RD_TYPE_CARD_LIST (rd_card_list_get_type ())
G_DECLARE_FINAL_TYPE (RdCardList, rd_card_list, RD, CARD_LIST, AdwBin)

/* Call it once. Cards are widgets of @card_type, and are used again for other ids. */
void rd_card_list_bind (RdCardList *self, GType card_type, RdCardFillFunc fill, gpointer owner);

/* Takes a reference to @ids, which are gint64, and fills each card again. The focus stays with its id, or
 * else in its place. */
void rd_card_list_set_ids (RdCardList *self, GArray *ids);
const GArray *rd_card_list_get_ids (RdCardList *self);
/* From the top down. The caller keeps its widgets alive. */
void rd_card_list_set_headers (RdCardList *self, const RdHeader *headers, guint n_headers);

/* Fills each card again. */
void rd_card_list_reload (RdCardList *self);
void rd_card_list_scroll_to_top (RdCardList *self);

/* GTK_INVALID_LIST_POSITION if the list has no such id. */
guint rd_card_list_find (RdCardList *self, gint64 id);
/* GTK_INVALID_LIST_POSITION if no card has the focus. */
guint rd_card_list_get_focus_index (RdCardList *self);
/* Past the end it takes the last card. Returns FALSE if there is none. */
gboolean rd_card_list_focus_card (RdCardList *self, guint index);

G_END_DECLS
