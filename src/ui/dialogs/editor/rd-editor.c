#include "config.h"

#include "ui/dialogs/editor/rd-editor.h"

#include <glib/gi18n.h>

#include "core/rd-notation.h"
#include "library/rd-sharing.h"
#include "ui/dialogs/editor/rd-editor-grid.h"
#include "ui/util/rd-sheet.h"
#include "ui/widgets/board/rd-thumbnail.h"

#define BUTTONS_PER_LINE 6
#define BUTTON_SIZE 42
/* Larger tiles show as powers on a button of that size. */
#define MAX_PLAIN_EXPONENT 13

struct _RdEditor
{
  AdwWindow parent_instance;

  RdEditorGrid *grid;
  GtkAdjustment *rows;
  GtkAdjustment *columns;
  GtkDropDown *variant;
  GtkStringList *variant_titles;
  GtkGrid *tile_buttons;
  GtkLabel *advice;
};

static guint start_signal;

G_DEFINE_FINAL_TYPE (RdEditor, rd_editor, ADW_TYPE_WINDOW)

static GtkWidget *
create_tile_button (int exponent)
{
  GtkWidget *button = gtk_button_new ();
  GtkWidget *tile = rd_thumbnail_new (BUTTON_SIZE);
  g_autofree char *value = g_strdup_printf ("%" G_GUINT64_FORMAT, rd_exponent_to_value (exponent));

  rd_thumbnail_set_tile (RD_THUMBNAIL (tile), exponent);
  gtk_button_set_child (GTK_BUTTON (button), tile);
  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", exponent);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "editor.set-tile");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  exponent == 0 ? _ ("No Tile") : value, -1);
  if (exponent == 0 || exponent > MAX_PLAIN_EXPONENT)
    gtk_widget_set_tooltip_text (button, exponent == 0 ? _ ("No Tile") : value);
  return button;
}

/* The drop-down's own label would widen the window rather than be cut short. */
static void
bind_variant (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "label",
                                               gtk_string_object_get_string (gtk_list_item_get_item (item)),
                                               "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void
on_size_changed (RdEditor *self)
{
  rd_editor_grid_resize (self->grid, (guint) gtk_adjustment_get_value (self->rows),
                         (guint) gtk_adjustment_get_value (self->columns));
}

static void
on_board_changed (RdEditor *self)
{
  const RdBoard *board = rd_editor_grid_get_board (self->grid);
  const char *advice = _ ("Select a cell, then choose a tile or type its number.");
  g_autoptr (GError) error = NULL;
  gboolean can_start = FALSE;

  if (rd_board_get_top_exponent (board) == 0)
    advice = _ ("Place at least one tile: select a cell, then choose a tile or type its number.");
  else if (!rd_board_check (board, &error))
    advice = error->message;
  else if (rd_board_is_over (board))
    advice = _ ("Nothing can move in this position.");
  else
    can_start = TRUE;

  gtk_label_set_text (self->advice, advice);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.start", can_start);
}

static void
set_tile (GtkWidget *widget, const char *action, GVariant *exponent)
{
  rd_editor_grid_set_tile (RD_EDITOR (widget)->grid, g_variant_get_int32 (exponent));
}

static void
step_tile (GtkWidget *widget, const char *action, GVariant *step)
{
  RdEditorGrid *grid = RD_EDITOR (widget)->grid;

  rd_editor_grid_set_tile (grid, rd_editor_grid_get_tile (grid) + g_variant_get_int32 (step));
}

static void
clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RdEditorGrid *grid = RD_EDITOR (widget)->grid;
  const RdBoard *board = rd_editor_grid_get_board (grid);
  RdBoard empty = rd_board_empty (board->rows, board->columns);

  rd_editor_grid_set_board (grid, &empty);
}

static void
show_board (RdEditor *self, const RdBoard *board)
{
  gtk_adjustment_set_value (self->rows, board->rows);
  gtk_adjustment_set_value (self->columns, board->columns);
  rd_editor_grid_set_board (self->grid, board);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RdEditor) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;
  RdBoard board;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (text == NULL)
    rd_sheet_present_message (GTK_WINDOW (self), _ ("Could Not Paste"), _ ("There is no position to paste"));
  else if (!rd_board_parse_text (text, &board, &error))
    rd_sheet_present_message (GTK_WINDOW (self), _ ("Could Not Paste"), error->message);
  else
    show_board (self, &board);
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_pasted, g_object_ref (widget));
}

static void
start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RdEditor *self = RD_EDITOR (widget);
  const RdBoard *board = rd_editor_grid_get_board (self->grid);
  RdSetup setup = {
    .rules = { board->rows, board->columns, gtk_drop_down_get_selected (self->variant) },
    .board = board,
  };
  gboolean is_started = FALSE;

  g_signal_emit (self, start_signal, 0, &setup, &is_started);
  if (is_started)
    gtk_window_close (GTK_WINDOW (self));
}

static void
rd_editor_class_init (RdEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  start_signal = g_signal_new ("start", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);

  g_type_ensure (RD_TYPE_EDITOR_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/dialogs/editor/rd-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, RdEditor, grid);
  gtk_widget_class_bind_template_child (widget_class, RdEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, RdEditor, columns);
  gtk_widget_class_bind_template_child (widget_class, RdEditor, variant);
  gtk_widget_class_bind_template_child (widget_class, RdEditor, variant_titles);
  gtk_widget_class_bind_template_child (widget_class, RdEditor, tile_buttons);
  gtk_widget_class_bind_template_child (widget_class, RdEditor, advice);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_board_changed);

  gtk_widget_class_install_action (widget_class, "editor.set-tile", "i", set_tile);
  gtk_widget_class_install_action (widget_class, "editor.step-tile", "i", step_tile);
  gtk_widget_class_install_action (widget_class, "editor.clear", NULL, clear);
  gtk_widget_class_install_action (widget_class, "editor.start", NULL, start);
  gtk_widget_class_install_action (widget_class, "editor.paste", NULL, paste);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "editor.paste", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
rd_editor_init (RdEditor *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (factory, "bind", G_CALLBACK (bind_variant), NULL);
  gtk_drop_down_set_list_factory (self->variant, gtk_drop_down_get_factory (self->variant));
  gtk_drop_down_set_factory (self->variant, factory);

  for (RdVariant variant = 0; variant < RD_N_VARIANTS; variant++)
    gtk_string_list_append (self->variant_titles, rd_variant_get_title (variant));
  for (int i = 0; i <= RD_MAX_SET_EXPONENT; i++)
    gtk_grid_attach (self->tile_buttons, create_tile_button (i), i % BUTTONS_PER_LINE, i / BUTTONS_PER_LINE,
                     1, 1);
}

GtkWindow *
rd_editor_new (GtkWindow *parent, const RdBoard *board, RdVariant variant)
{
  RdEditor *self = g_object_new (RD_TYPE_EDITOR, NULL);

  gtk_drop_down_set_selected (self->variant, variant);
  show_board (self, board);
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  rd_sheet_attach (GTK_WINDOW (self), parent);
  return GTK_WINDOW (self);
}
