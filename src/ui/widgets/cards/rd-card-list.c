#include "config.h"

#include "ui/widgets/cards/rd-card-list.h"

#include "ui/util/rd-compat.h"
#include "ui/widgets/cards/rd-card-slot.h"

struct _RdCardList
{
  AdwBin parent_instance;

  GtkListView *view;

  GListStore *headers;
  GListModel *items;
  GType card_type;
  RdHeadingFunc get_heading;
  GPtrArray *bound;   /* the GtkListItems that show a card */
  guint resume_index; /* the card to focus, so that the list is where it was left */
};

G_DEFINE_FINAL_TYPE (RdCardList, rd_card_list, ADW_TYPE_BIN)

static RdCardSlot *
get_slot (GtkListItem *list_item)
{
  return RD_CARD_SLOT (gtk_list_item_get_child (list_item));
}

static guint
count_headers (RdCardList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->headers));
}

static guint
get_index (RdCardList *self, GtkListItem *list_item)
{
  return gtk_list_item_get_position (list_item) - count_headers (self);
}

static GtkWidget *
find_slot (RdCardList *self, guint index)
{
  for (guint i = 0; i < self->bound->len; i++)
    {
      GtkListItem *list_item = g_ptr_array_index (self->bound, i);
      GtkWidget *slot = gtk_list_item_get_child (list_item);

      /* In newer GTK, a row that was removed with the focus in it stays bound for a frame. */
      if (get_index (self, list_item) == index && gtk_widget_is_ancestor (slot, GTK_WIDGET (self)))
        return slot;
    }

  return NULL;
}

static gboolean
is_in_sight (RdCardList *self, RdCardSlot *slot)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (GTK_WIDGET (slot), GTK_WIDGET (self), &bounds) && bounds.size.width > 0 &&
         bounds.origin.y + bounds.size.height > 0 &&
         bounds.origin.y < (float) gtk_widget_get_height (GTK_WIDGET (self));
}

static gboolean
is_at_top (RdCardList *self)
{
  return gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view))) < 1;
}

static guint
find_first_in_sight (RdCardList *self)
{
  guint first = G_MAXUINT;

  for (guint i = 0; i < self->bound->len; i++)
    {
      GtkListItem *list_item = g_ptr_array_index (self->bound, i);

      if (is_in_sight (self, get_slot (list_item)))
        first = MIN (first, get_index (self, list_item));
    }

  return first != G_MAXUINT ? first : 0;
}

static void
scroll_to_row (RdCardList *self, guint position)
{
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
}

static const char *
get_heading_at (RdCardList *self, guint index)
{
  g_autoptr (GObject) item = g_list_model_get_item (self->items, index);

  if (item == NULL)
    return NULL;

  return self->get_heading != NULL ? self->get_heading (item) : "";
}

static void
update_edges (RdCardList *self, GtkListItem *list_item)
{
  guint index = get_index (self, list_item);
  const char *heading = get_heading_at (self, index);
  gboolean is_first = index == 0 || g_strcmp0 (heading, get_heading_at (self, index - 1)) != 0;
  gboolean is_last = g_strcmp0 (heading, get_heading_at (self, index + 1)) != 0;

  rd_card_slot_set_edges (get_slot (list_item), is_first ? heading : NULL, is_last);
}

static void
items_changed_cb (RdCardList *self, guint position)
{
  /* The view would follow the old first row, and leave a new one out of sight above it. */
  if (position == 0 && is_at_top (self))
    scroll_to_row (self, 0);

  /* A card can become the first or last of its section without being bound again. */
  for (guint i = 0; i < self->bound->len; i++)
    update_edges (self, g_ptr_array_index (self->bound, i));
}

/* This runs once the rows have their places. Filling one asks for another layout, before any drawing. */
static void
layout_cb (RdCardList *self)
{
  for (guint i = 0; i < self->bound->len; i++)
    {
      RdCardSlot *slot = get_slot (g_ptr_array_index (self->bound, i));

      if (!rd_card_slot_is_filled (slot) && is_in_sight (self, slot))
        rd_card_slot_fill (slot);
    }
}

static void
setup_cb (RdCardList *self, GtkListItem *list_item)
{
  gtk_list_item_set_activatable (list_item, FALSE);
  gtk_list_item_set_selectable (list_item, FALSE);
  rd_compat_leave_focus_to_child (list_item);
  gtk_list_item_set_child (list_item, rd_card_slot_new (self->card_type));
}

static void
bind_cb (RdCardList *self, GtkListItem *list_item)
{
  GObject *item = gtk_list_item_get_item (list_item);

  rd_card_slot_set_item (get_slot (list_item), item);

  if (!GTK_IS_WIDGET (item))
    {
      g_ptr_array_add (self->bound, list_item);
      update_edges (self, list_item);
    }
}

static void
unbind_cb (RdCardList *self, GtkListItem *list_item)
{
  g_ptr_array_remove_fast (self->bound, list_item);
  rd_card_slot_set_item (get_slot (list_item), NULL);
}

/* The list view would return to the row that it last had focused, however far away. */
static gboolean
rd_card_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RdCardList *self = RD_CARD_LIST (widget);
  g_autoptr (GtkWidget) header = g_list_model_get_item (G_LIST_MODEL (self->headers), 0);

  if (gtk_widget_get_focus_child (widget) != NULL)
    return GTK_WIDGET_CLASS (rd_card_list_parent_class)->focus (widget, direction);

  if (header != NULL && is_at_top (self))
    return gtk_widget_child_focus (header, GTK_DIR_TAB_FORWARD);

  return rd_card_list_focus_card (self, find_first_in_sight (self));
}

static gboolean
rd_card_list_grab_focus (GtkWidget *widget)
{
  RdCardList *self = RD_CARD_LIST (widget);

  return rd_card_list_focus_card (self, self->resume_index);
}

static void
rd_card_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_card_list_parent_class)->map (widget);

  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (layout_cb), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  /* Cards say "Today", which may have passed. */
  rd_card_list_reload (RD_CARD_LIST (widget));
}

static void
rd_card_list_unmap (GtkWidget *widget)
{
  RdCardList *self = RD_CARD_LIST (widget);

  self->resume_index = find_first_in_sight (self);
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (widget), widget);

  GTK_WIDGET_CLASS (rd_card_list_parent_class)->unmap (widget);
}

static void
rd_card_list_dispose (GObject *object)
{
  RdCardList *self = RD_CARD_LIST (object);

  if (self->view != NULL)
    gtk_list_view_set_model (self->view, NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), RD_TYPE_CARD_LIST);
  g_clear_object (&self->headers);
  g_clear_object (&self->items);

  G_OBJECT_CLASS (rd_card_list_parent_class)->dispose (object);
}

static void
rd_card_list_finalize (GObject *object)
{
  g_ptr_array_unref (RD_CARD_LIST (object)->bound);

  G_OBJECT_CLASS (rd_card_list_parent_class)->finalize (object);
}

static void
rd_card_list_class_init (RdCardListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rd_card_list_dispose;
  object_class->finalize = rd_card_list_finalize;
  widget_class->focus = rd_card_list_focus;
  widget_class->grab_focus = rd_card_list_grab_focus;
  widget_class->map = rd_card_list_map;
  widget_class->unmap = rd_card_list_unmap;

  gtk_widget_class_set_css_name (widget_class, "cardlist");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/widgets/cards/rd-card-list.ui");
  gtk_widget_class_bind_template_child (widget_class, RdCardList, view);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
}

static void
rd_card_list_init (RdCardList *self)
{
  self->headers = g_list_store_new (GTK_TYPE_WIDGET);
  self->bound = g_ptr_array_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rd_card_list_bind (RdCardList *self, GListModel *items, GType card_type, RdHeadingFunc get_heading)
{
  g_autoptr (GtkNoSelection) rows = NULL;
  GListStore *parts;

  g_return_if_fail (RD_IS_CARD_LIST (self));
  g_return_if_fail (self->items == NULL);

  self->items = g_object_ref (items);
  self->card_type = card_type;
  self->get_heading = get_heading;

  parts = g_list_store_new (G_TYPE_LIST_MODEL);
  g_list_store_append (parts, self->headers);
  g_list_store_append (parts, items);
  rows = gtk_no_selection_new (G_LIST_MODEL (gtk_flatten_list_model_new (G_LIST_MODEL (parts))));
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (rows));

  g_signal_connect_object (rows, "items-changed", G_CALLBACK (items_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GListStore *
rd_card_list_get_headers (RdCardList *self)
{
  g_return_val_if_fail (RD_IS_CARD_LIST (self), NULL);

  return self->headers;
}

void
rd_card_list_reload (RdCardList *self)
{
  g_return_if_fail (RD_IS_CARD_LIST (self));

  for (guint i = 0; i < self->bound->len; i++)
    {
      GtkListItem *list_item = g_ptr_array_index (self->bound, i);

      rd_card_slot_set_item (get_slot (list_item), gtk_list_item_get_item (list_item));
    }

  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
rd_card_list_scroll_to_top (RdCardList *self)
{
  g_return_if_fail (RD_IS_CARD_LIST (self));

  self->resume_index = 0;
  scroll_to_row (self, 0);
}

guint
rd_card_list_get_focus_index (RdCardList *self)
{
  GtkWidget *row;

  g_return_val_if_fail (RD_IS_CARD_LIST (self), 0);

  row = gtk_widget_get_focus_child (GTK_WIDGET (self->view));

  for (guint i = 0; i < self->bound->len; i++)
    {
      GtkListItem *list_item = g_ptr_array_index (self->bound, i);

      if (gtk_widget_get_parent (gtk_list_item_get_child (list_item)) == row)
        return get_index (self, list_item);
    }

  return GTK_INVALID_LIST_POSITION;
}

gboolean
rd_card_list_focus_card (RdCardList *self, guint index)
{
  guint n_items;

  g_return_val_if_fail (RD_IS_CARD_LIST (self), FALSE);

  n_items = g_list_model_get_n_items (self->items);
  if (n_items == 0)
    return FALSE;

  index = MIN (index, n_items - 1);
  if (find_slot (self, index) == NULL)
    scroll_to_row (self, count_headers (self) + index);

  return find_slot (self, index) != NULL && gtk_widget_grab_focus (find_slot (self, index));
}

void
rd_card_list_restore_focus (RdCardList *self, guint index)
{
  if (index != GTK_INVALID_LIST_POSITION && rd_card_list_get_focus_index (self) == GTK_INVALID_LIST_POSITION)
    rd_card_list_focus_card (self, index);
}

static gboolean
holds_equal (GListStore *store, guint position, gconstpointer item, GEqualFunc equal)
{
  g_autoptr (GObject) held = g_list_model_get_item (G_LIST_MODEL (store), position);

  return equal (held, item);
}

void
rd_list_store_update (GListStore *store, GPtrArray *items, GEqualFunc equal)
{
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (store));
  guint new_end = items->len;
  guint start = 0;

  while (start < MIN (old_end, new_end) && holds_equal (store, start, items->pdata[start], equal))
    start++;

  while (start < MIN (old_end, new_end) && holds_equal (store, old_end - 1, items->pdata[new_end - 1], equal))
    {
      old_end--;
      new_end--;
    }

  if (start < MAX (old_end, new_end))
    g_list_store_splice (store, start, old_end - start, start < new_end ? &items->pdata[start] : NULL,
                         new_end - start);
}
