#include "config.h"

#include "ui/pages/play/rd-branches-popover.h"

#include <glib/gi18n.h>

#include "core/rd-lines.h"
#include "library/rd-display.h"
#include "ui/widgets/board/rd-thumbnail.h"

#define THUMBNAIL_SIZE 48

struct _RdBranchesPopover
{
  GtkPopover parent_instance;

  GtkListView *list;

  RdGame *game;
  GArray *lines;
};

G_DEFINE_FINAL_TYPE (RdBranchesPopover, rd_branches_popover, GTK_TYPE_POPOVER)

/* The newest line comes first. */
static const RdLine *
get_line (RdBranchesPopover *self, guint position)
{
  return &g_array_index (self->lines, RdLine, self->lines->len - 1 - position);
}

static char *
describe_start (const RdLine *line)
{
  g_autofree char *moves = rd_display_number (line->fork_moves);

  if (line->is_first)
    /* Translators: the moves that a game began with, before any branch. */
    return g_strdup (_ ("First line"));
  if (line->fork_moves == 0)
    return g_strdup (_ ("Branch from the opening"));

  /* Translators: %s is a move's number. */
  return g_strdup_printf (_ ("Branch after move %s"), moves);
}

static char *
describe_end (const RdPosition *end)
{
  g_autofree char *score = rd_display_number (end->score);
  g_autofree char *moves = rd_display_number (end->moves);
  g_autofree char *tile =
      g_strdup_printf ("%" G_GUINT64_FORMAT, rd_exponent_to_value (rd_board_get_top_exponent (&end->board)));

  return g_strdup_printf (
      /* Translators: as in "Score 1,204 · Top tile 128 · 130 moves". */
      ngettext ("Score %s · Top tile %s · %s move", "Score %s · Top tile %s · %s moves", end->moves), score,
      tile, moves);
}

static GtkWidget *
create_row (RdBranchesPopover *self, const RdLine *line)
{
  RdPosition end = rd_history_get_position (rd_game_get_history (self->game), line->end_node);
  g_autofree char *title = describe_start (line);
  g_autofree char *subtitle = describe_end (&end);
  GtkWidget *thumbnail = rd_thumbnail_new (THUMBNAIL_SIZE);
  GtkWidget *text = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                  "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *details =
      g_object_new (GTK_TYPE_LABEL, "label", subtitle, "xalign", 0.0, "wrap", TRUE, "width-chars", 38, NULL);
  GtkWidget *check = gtk_image_new_from_icon_name (line->is_current ? "object-select-symbolic" : NULL);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  rd_thumbnail_set_board (RD_THUMBNAIL (thumbnail), &end.board);
  gtk_widget_add_css_class (details, "caption");
  if (line->is_current)
    gtk_accessible_update_property (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Current line"),
                                    -1);

  gtk_box_append (GTK_BOX (text), g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (text), details);
  gtk_box_append (GTK_BOX (row), thumbnail);
  gtk_box_append (GTK_BOX (row), text);
  gtk_box_append (GTK_BOX (row), check);
  return row;
}

static void
on_bind (RdBranchesPopover *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, create_row (self, get_line (self, gtk_list_item_get_position (item))));
}

static void
on_activate (RdBranchesPopover *self, guint position)
{
  guint node = get_line (self, position)->end_node;

  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.go-to-node", "u", node);
}

static void
rd_branches_popover_finalize (GObject *object)
{
  RdBranchesPopover *self = RD_BRANCHES_POPOVER (object);

  g_clear_pointer (&self->lines, g_array_unref);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (rd_branches_popover_parent_class)->finalize (object);
}

static void
rd_branches_popover_class_init (RdBranchesPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_branches_popover_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/rd-branches-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, RdBranchesPopover, list);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
rd_branches_popover_init (RdBranchesPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_branches_popover_new (RdGame *game)
{
  RdBranchesPopover *self = g_object_new (RD_TYPE_BRANCHES_POPOVER, NULL);
  GtkStringList *places = gtk_string_list_new (NULL);
  g_autoptr (GtkNoSelection) model = NULL;

  self->game = g_object_ref (game);
  self->lines = rd_history_list_lines (rd_game_get_history (game));

  /* The items only hold places. A line is described when its row comes into view. */
  for (guint i = 0; i < self->lines->len; i++)
    gtk_string_list_append (places, "");

  model = gtk_no_selection_new (G_LIST_MODEL (places));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
  return GTK_WIDGET (self);
}
