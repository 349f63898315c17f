#include "config.h"

#include "ui/widgets/cards/rd-card-slot.h"

#include "ui/util/rd-widget.h"

struct _RdCardSlot
{
  GtkBox parent_instance;

  GType card_type;
  GObject *item;
  gboolean is_filled;

  /* Each is NULL until it is needed. */
  GtkWidget *heading;
  GtkWidget *card;
};

G_DEFINE_FINAL_TYPE (RdCardSlot, rd_card_slot, GTK_TYPE_BOX)

/* Even a filled card is filled again: on older GTK, an announcement takes the place of its description. */
static void
prepare_for_focus (RdCardSlot *self)
{
  self->is_filled = GTK_IS_WIDGET (self->item);
  rd_card_slot_fill (self);
}

static gboolean
rd_card_slot_focus (GtkWidget *widget, GtkDirectionType direction)
{
  prepare_for_focus (RD_CARD_SLOT (widget));

  return GTK_WIDGET_CLASS (rd_card_slot_parent_class)->focus (widget, direction);
}

static gboolean
rd_card_slot_grab_focus (GtkWidget *widget)
{
  GtkWidget *content;

  prepare_for_focus (RD_CARD_SLOT (widget));
  content = gtk_widget_get_last_child (widget);

  if (content == NULL)
    return FALSE;
  if (gtk_widget_get_focusable (content))
    return gtk_widget_grab_focus (content);

  for (GtkWidget *part = gtk_widget_get_first_child (content); part != NULL;
       part = gtk_widget_get_next_sibling (part))
    if (gtk_widget_get_visible (part) && gtk_widget_grab_focus (part))
      return TRUE;

  return FALSE;
}

static void
rd_card_slot_dispose (GObject *object)
{
  g_clear_object (&RD_CARD_SLOT (object)->item);

  G_OBJECT_CLASS (rd_card_slot_parent_class)->dispose (object);
}

static void
rd_card_slot_class_init (RdCardSlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_card_slot_dispose;
  widget_class->focus = rd_card_slot_focus;
  widget_class->grab_focus = rd_card_slot_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "cardslot");
}

static void
rd_card_slot_init (RdCardSlot *self)
{
}

GtkWidget *
rd_card_slot_new (GType card_type)
{
  RdCardSlot *self = g_object_new (RD_TYPE_CARD_SLOT, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->card_type = card_type;

  return GTK_WIDGET (self);
}

void
rd_card_slot_set_item (RdCardSlot *self, GObject *item)
{
  gboolean is_header = GTK_IS_WIDGET (item);

  g_return_if_fail (RD_IS_CARD_SLOT (self));

  if (GTK_IS_WIDGET (self->item))
    gtk_box_remove (GTK_BOX (self), GTK_WIDGET (self->item));

  g_set_object (&self->item, item);
  self->is_filled = is_header;
  rd_widget_set_css_class (self, "header", is_header);

  /* Hiding a card would take the focus from it. */
  if (self->card != NULL && !is_header && gtk_widget_get_focus_child (GTK_WIDGET (self)) == self->card)
    rd_card_slot_fill (self);
  else if (self->card != NULL)
    gtk_widget_set_visible (self->card, FALSE);

  if (is_header)
    {
      rd_card_slot_set_edges (self, NULL, FALSE);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (item));
    }
}

void
rd_card_slot_set_edges (RdCardSlot *self, const char *heading, gboolean is_last)
{
  gboolean has_heading = heading != NULL && *heading != '\0';

  g_return_if_fail (RD_IS_CARD_SLOT (self));

  rd_widget_set_css_class (self, "first", heading != NULL);
  rd_widget_set_css_class (self, "last", is_last);

  if (has_heading && self->heading == NULL)
    {
      self->heading = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
      gtk_widget_add_css_class (self->heading, "heading");
      gtk_box_prepend (GTK_BOX (self), self->heading);
    }

  if (self->heading != NULL)
    g_object_set (self->heading, "label", has_heading ? heading : "", "visible", has_heading, NULL);
}

gboolean
rd_card_slot_is_filled (RdCardSlot *self)
{
  g_return_val_if_fail (RD_IS_CARD_SLOT (self), FALSE);

  return self->is_filled;
}

void
rd_card_slot_fill (RdCardSlot *self)
{
  g_return_if_fail (RD_IS_CARD_SLOT (self));

  if (self->is_filled || self->item == NULL)
    return;

  if (self->card == NULL)
    {
      self->card = g_object_new (self->card_type, NULL);
      gtk_widget_add_css_class (self->card, "list-card");
      gtk_box_append (GTK_BOX (self), self->card);
    }

  g_object_set (self->card, "item", self->item, "visible", TRUE, NULL);
  self->is_filled = TRUE;
}
