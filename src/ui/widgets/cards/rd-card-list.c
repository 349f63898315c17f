#include "config.h"

#include "ui/widgets/cards/rd-card-list.h"

#include "ui/util/rd-widget.h"

#define NONE GTK_INVALID_LIST_POSITION
/* In pixels, under each section. */
#define SECTION_GAP 12

typedef struct
{
  GtkWidget *widget;
  guint index; /* NONE for a spare card */
  gint64 id;
} Card;

struct _RdCardList
{
  AdwBin parent_instance;

  GtkAdjustment *scroll;
  GtkWidget *column;

  GType card_type;
  RdCardFillFunc fill;
  gpointer owner;
  GArray *ids;
  GArray *headers;
  GArray *cards;
  int card_height;     /* of the tallest so far, or 0 */
  int scrolled_height; /* the card height that the scroll position goes by */
  gboolean seeks_focus;
  gint64 last_focused_id;
};

G_DEFINE_FINAL_TYPE (RdCardList, rd_card_list, ADW_TYPE_BIN)

#define FOR_EACH(Type, each, array)                                                                          \
  for (Type *each = (Type *) (gpointer) (array)->data;                                                       \
       each != NULL && each < (Type *) (gpointer) (array)->data + (array)->len; each++)

/* Geometry */

static RdCardList *
get_list (GtkWidget *column)
{
  return RD_CARD_LIST (gtk_widget_get_ancestor (column, RD_TYPE_CARD_LIST));
}

static int
measure_height (GtkWidget *widget, int width)
{
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

/* The top of the card at @index, or of @header if that comes first. */
static int
get_y (RdCardList *self, int width, guint index, const RdHeader *header)
{
  int y = (int) index * self->card_height;

  FOR_EACH (RdHeader, each, self->headers)
    if (each->index <= index && (header == NULL || each <= header))
      y += (each->index > 0 ? SECTION_GAP : 0) + (each != header ? measure_height (each->widget, width) : 0);

  return y;
}

/* How many cards end above @y. */
static guint
count_above (RdCardList *self, double y)
{
  int width = gtk_widget_get_width (self->column);
  guint count = self->card_height > 0 && width > 0 ? MIN ((guint) y / self->card_height, self->ids->len) : 0;

  while (count > 0 && get_y (self, width, count - 1, NULL) + self->card_height > y)
    count--;

  return count;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *column)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *column,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  RdCardList *self = get_list (column);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      FOR_EACH (Card, card, self->cards)
        self->card_height = MAX (self->card_height, measure_height (card->widget, -1));
      *minimum = *natural = get_y (self, for_size, self->ids->len, NULL) + SECTION_GAP;
      return;
    }

  *minimum = 0;
  for (GtkWidget *row = gtk_widget_get_first_child (column); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      int width;

      gtk_widget_measure (row, orientation, -1, &width, NULL, NULL, NULL);
      *minimum = MAX (*minimum, width);
    }
  *natural = *minimum;
}

static void
allocate (GtkWidget *column, int width, int height, int baseline)
{
  RdCardList *self = get_list (column);

  FOR_EACH (RdHeader, header, self->headers)
    gtk_widget_size_allocate (header->widget,
                              &(GtkAllocation){ 0, get_y (self, width, header->index, header), width,
                                                measure_height (header->widget, width) },
                              -1);

  FOR_EACH (Card, card, self->cards)
    if (card->index != NONE)
      gtk_widget_size_allocate (
          card->widget,
          &(GtkAllocation){ 0, get_y (self, width, card->index, NULL), width, self->card_height }, -1);
}

/* Cards */

static Card *
find_card (RdCardList *self, guint index)
{
  FOR_EACH (Card, card, self->cards)
    if (card->index == index)
      return card;

  return NULL;
}

static gboolean
has_focus (RdCardList *self, GtkWidget *row)
{
  return gtk_widget_get_focus_child (self->column) == row;
}

/* The last header before the card at @index, if that begins a section. */
static GtkWidget *
find_header (RdCardList *self, guint index)
{
  GtkWidget *found = NULL;

  FOR_EACH (RdHeader, header, self->headers)
    if (header->index == index)
      found = header->widget;

  return found;
}

static void
fill_card (RdCardList *self, Card *card)
{
  card->id = g_array_index (self->ids, gint64, card->index);
  gtk_widget_set_visible (card->widget, self->fill (self->owner, card->widget, card->id, card->index));
}

static GtkWidget *
ensure_card (RdCardList *self, guint index)
{
  Card *card = find_card (self, index);

  if (card != NULL)
    return card->widget;

  /* To a screen reader, the focus must move to another widget. */
  FOR_EACH (Card, spare, self->cards)
    if (spare->index == NONE && !has_focus (self, spare->widget))
      card = spare;

  if (card == NULL)
    {
      g_array_set_size (self->cards, self->cards->len + 1);
      card = &g_array_index (self->cards, Card, self->cards->len - 1);
      card->widget = g_object_new (self->card_type, NULL);
      gtk_widget_add_css_class (card->widget, "list-card");
    }

  card->index = index;
  fill_card (self, card);
  gtk_widget_queue_allocate (self->column);
  return card->widget;
}

static int
compare_cards (gconstpointer a, gconstpointer b)
{
  guint first = ((const Card *) a)->index;
  guint second = ((const Card *) b)->index;

  return (first > second) - (first < second);
}

static void
place_next (RdCardList *self, GtkWidget *row, GtkWidget **previous)
{
  if (gtk_widget_get_parent (row) == NULL || gtk_widget_get_prev_sibling (row) != *previous)
    gtk_widget_insert_after (row, self->column, *previous);
  *previous = row;
}

/* Puts the widgets in the order that they are seen in, which the focus and screen readers follow. */
static void
arrange (RdCardList *self)
{
  const RdHeader *headers = (RdHeader *) (gpointer) self->headers->data;
  GtkWidget *previous = NULL;
  guint n_placed = 0;

  g_array_sort (self->cards, compare_cards);
  FOR_EACH (Card, card, self->cards)
    if (card->index != NONE)
      {
        while (n_placed < self->headers->len && headers[n_placed].index <= card->index)
          place_next (self, headers[n_placed++].widget, &previous);
        place_next (self, card->widget, &previous);
        rd_widget_set_css_class (card->widget, "first", card->index == 0 || find_header (self, card->index));
        rd_widget_set_css_class (card->widget, "last",
                                 card->index + 1 == self->ids->len || find_header (self, card->index + 1));
      }

  while (n_placed < self->headers->len)
    place_next (self, headers[n_placed++].widget, &previous);
}

static void
fill_view (RdCardList *self)
{
  double top = gtk_adjustment_get_value (self->scroll);
  guint first = count_above (self, top);
  guint last = count_above (self, top + gtk_adjustment_get_page_size (self->scroll));

  FOR_EACH (Card, card, self->cards)
    if (has_focus (self, card->widget))
      self->last_focused_id = card->id;
    else if (card->index < first || card->index > last)
      card->index = NONE;
  for (guint index = first; index <= last && index < self->ids->len; index++)
    ensure_card (self, index);
  FOR_EACH (Card, card, self->cards)
    if (card->index == NONE)
      gtk_widget_set_visible (card->widget, FALSE);

  arrange (self);
}

static void
scroll_to_focus (RdCardList *self)
{
  GtkWidget *row = gtk_widget_get_focus_child (self->column);
  GtkWidget *header = find_header (self, rd_card_list_get_focus_index (self));
  graphene_rect_t bounds, top;

  if (row != NULL && gtk_widget_compute_bounds (row, self->column, &bounds) &&
      gtk_widget_compute_bounds (header != NULL ? header : row, self->column, &top))
    gtk_adjustment_clamp_page (self->scroll, top.origin.y - 1,
                               bounds.origin.y + bounds.size.height +
                                   (gtk_widget_has_css_class (row, "last") ? SECTION_GAP : 0));
}

/* This runs once the rows have their places. A new card asks for another layout, before any drawing. */
static void
layout_cb (RdCardList *self)
{
  double top = gtk_adjustment_get_value (self->scroll);

  if (self->scrolled_height != self->card_height && self->scrolled_height > 0)
    gtk_adjustment_set_value (self->scroll, top * self->card_height / self->scrolled_height);
  self->scrolled_height = self->card_height;

  if (self->seeks_focus)
    scroll_to_focus (self);
  self->seeks_focus = FALSE;
  fill_view (self);
}

/* Focus */

static gboolean
focus_row (RdCardList *self, GtkWidget *row, GtkDirectionType direction)
{
  /* On older GTK, an announcement takes the place of a card's description. */
  FOR_EACH (Card, card, self->cards)
    if (card->widget == row && card->index != NONE && gtk_widget_get_width (row) > 0)
      fill_card (self, card);

  self->seeks_focus = TRUE;
  gtk_widget_queue_allocate (self->column);
  if (!gtk_widget_get_visible (row) || gtk_widget_get_first_child (row) == NULL)
    return FALSE;
  if (direction == GTK_DIR_TAB_BACKWARD)
    return gtk_widget_child_focus (row, direction);

  return gtk_widget_grab_focus (gtk_widget_get_focusable (row) ? row : gtk_widget_get_first_child (row));
}

/* That of the card with the focus, or of the card under the header that has it. */
static guint
get_place (RdCardList *self)
{
  FOR_EACH (RdHeader, header, self->headers)
    if (has_focus (self, header->widget))
      return header->index;

  return rd_card_list_get_focus_index (self);
}

/* Whether no card has begun to scroll out at the top. */
static gboolean
shows_start (RdCardList *self)
{
  return gtk_adjustment_get_value (self->scroll) <=
         get_y (self, gtk_widget_get_width (self->column), 0, NULL);
}

static gboolean
focus_top (RdCardList *self)
{
  GtkWidget *first = gtk_widget_get_first_child (self->column);

  return (first != NULL && !gtk_widget_has_css_class (first, "list-card") &&
          focus_row (self, first, GTK_DIR_DOWN)) ||
         rd_card_list_focus_card (self, 0);
}

static gboolean
key_pressed_cb (RdCardList *self, guint keyval)
{
  guint page = MAX (1, (guint) gtk_adjustment_get_page_size (self->scroll) / MAX (self->card_height, 1));
  guint place = get_place (self);

  switch (keyval)
    {
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      return focus_top (self);
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      return rd_card_list_focus_card (self, G_MAXUINT);
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Up:
      return place < page ? focus_top (self) : rd_card_list_focus_card (self, place - page);
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Page_Down:
      return rd_card_list_focus_card (self, place + page);
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

/* It goes to a card that is wholly in sight, so that the list stays where it is. */
static gboolean
rd_card_list_grab_focus (GtkWidget *widget)
{
  RdCardList *self = RD_CARD_LIST (widget);
  double top = gtk_adjustment_get_value (self->scroll);
  guint first = count_above (self, top + self->card_height - 1);
  guint end = count_above (self, top + gtk_adjustment_get_page_size (self->scroll));
  guint last_focused = rd_card_list_find (self, self->last_focused_id);

  return rd_card_list_focus_card (self, last_focused >= first && last_focused < end ? last_focused : first);
}

static gboolean
rd_card_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RdCardList *self = RD_CARD_LIST (widget);
  GtkWidget *row = gtk_widget_get_focus_child (self->column);
  gboolean is_forward = direction == GTK_DIR_DOWN || direction == GTK_DIR_TAB_FORWARD;
  guint place = get_place (self);

  if (row == NULL)
    return is_forward && shows_start (self) ? focus_top (self) : rd_card_list_grab_focus (widget);
  if (gtk_widget_child_focus (row, direction))
    return TRUE;
  if (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT)
    return FALSE;

  for (guint index = MAX (place, 1) - 1; index <= place + 1 && index < self->ids->len; index++)
    ensure_card (self, index);
  arrange (self);

  while ((row = is_forward ? gtk_widget_get_next_sibling (row) : gtk_widget_get_prev_sibling (row)) != NULL)
    if (focus_row (self, row, direction))
      return TRUE;

  /* A key that is held down stops at the last card. */
  return direction == GTK_DIR_DOWN;
}

static void
rd_card_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rd_card_list_parent_class)->map (widget);

  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (layout_cb), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
rd_card_list_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (widget), widget);

  GTK_WIDGET_CLASS (rd_card_list_parent_class)->unmap (widget);
}

/* The text may have become smaller. */
static void
rd_card_list_system_setting_changed (GtkWidget *widget, GtkSystemSetting setting)
{
  GTK_WIDGET_CLASS (rd_card_list_parent_class)->system_setting_changed (widget, setting);

  RD_CARD_LIST (widget)->card_height = 0;
  gtk_widget_queue_resize (RD_CARD_LIST (widget)->column);
}

static void
rd_card_list_finalize (GObject *object)
{
  RdCardList *self = RD_CARD_LIST (object);

  g_array_unref (self->ids);
  g_array_unref (self->headers);
  g_array_unref (self->cards);

  G_OBJECT_CLASS (rd_card_list_parent_class)->finalize (object);
}

static void
rd_card_list_class_init (RdCardListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_card_list_finalize;
  widget_class->focus = rd_card_list_focus;
  widget_class->grab_focus = rd_card_list_grab_focus;
  widget_class->map = rd_card_list_map;
  widget_class->unmap = rd_card_list_unmap;
  widget_class->system_setting_changed = rd_card_list_system_setting_changed;

  gtk_widget_class_set_css_name (widget_class, "cardlist");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/widgets/cards/rd-card-list.ui");
  gtk_widget_class_bind_template_child (widget_class, RdCardList, scroll);
  gtk_widget_class_bind_template_child (widget_class, RdCardList, column);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
rd_card_list_init (RdCardList *self)
{
  self->ids = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->headers = g_array_new (FALSE, FALSE, sizeof (RdHeader));
  self->cards = g_array_new (FALSE, FALSE, sizeof (Card));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->column, gtk_custom_layout_new (get_request_mode, measure, allocate));
}

void
rd_card_list_bind (RdCardList *self, GType card_type, RdCardFillFunc fill, gpointer owner)
{
  g_return_if_fail (RD_IS_CARD_LIST (self) && self->fill == NULL);

  self->card_type = card_type;
  self->fill = fill;
  self->owner = owner;
}

void
rd_card_list_set_ids (RdCardList *self, GArray *ids)
{
  guint focus;

  g_return_if_fail (RD_IS_CARD_LIST (self));

  focus = rd_card_list_get_focus_index (self);
  g_array_ref (ids);
  g_array_unref (self->ids);
  self->ids = ids;
  FOR_EACH (Card, card, self->cards)
    if (card->index != NONE)
      card->index = rd_card_list_find (self, card->id);
  rd_card_list_reload (self);

  if (focus != NONE && rd_card_list_get_focus_index (self) == NONE)
    rd_card_list_focus_card (self, focus);
  fill_view (self);
  gtk_widget_queue_resize (self->column);
}

const GArray *
rd_card_list_get_ids (RdCardList *self)
{
  return self->ids;
}

void
rd_card_list_set_headers (RdCardList *self, const RdHeader *headers, guint n_headers)
{
  g_return_if_fail (RD_IS_CARD_LIST (self));

  FOR_EACH (RdHeader, old, self->headers)
    {
      gboolean stays = FALSE;

      for (guint i = 0; i < n_headers; i++)
        stays |= headers[i].widget == old->widget;
      if (!stays)
        gtk_widget_unparent (old->widget);
    }

  g_array_append_vals (g_array_set_size (self->headers, 0), headers, n_headers);
  arrange (self);
  gtk_widget_queue_resize (self->column);
}

void
rd_card_list_reload (RdCardList *self)
{
  g_return_if_fail (RD_IS_CARD_LIST (self));

  FOR_EACH (Card, card, self->cards)
    if (card->index != NONE)
      fill_card (self, card);
}

void
rd_card_list_scroll_to_top (RdCardList *self)
{
  g_return_if_fail (RD_IS_CARD_LIST (self));

  self->seeks_focus = FALSE;
  gtk_adjustment_set_value (self->scroll, 0);
}

guint
rd_card_list_find (RdCardList *self, gint64 id)
{
  for (guint i = 0; i < self->ids->len; i++)
    if (g_array_index (self->ids, gint64, i) == id)
      return i;

  return NONE;
}

guint
rd_card_list_get_focus_index (RdCardList *self)
{
  g_return_val_if_fail (RD_IS_CARD_LIST (self), NONE);

  FOR_EACH (Card, card, self->cards)
    if (has_focus (self, card->widget))
      return card->index;

  return NONE;
}

gboolean
rd_card_list_focus_card (RdCardList *self, guint index)
{
  GtkWidget *card;

  g_return_val_if_fail (RD_IS_CARD_LIST (self), FALSE);

  if (self->ids->len == 0)
    return FALSE;

  card = ensure_card (self, MIN (index, self->ids->len - 1));
  arrange (self);
  return focus_row (self, card, GTK_DIR_DOWN);
}
