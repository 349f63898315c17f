#include "config.h"

#include "ui/dialogs/editor/rd-editor-grid.h"

#include <glib/gi18n.h>

#include "ui/util/rd-announce.h"
#include "ui/widgets/board/rd-cells.h"
#include "ui/widgets/board/rd-keys.h"
#include "ui/widgets/board/rd-painter.h"
#include "ui/widgets/board/rd-speech.h"
#include "ui/widgets/board/rd-theme.h"

#define MINIMUM_SIZE 160

struct _RdEditorGrid
{
  GtkWidget parent_instance;

  guint8 tiles[RD_MAX_SIDE][RD_MAX_SIDE];
  RdBoard board; /* the top left of those */
  guint row;
  guint column;
  GString *typed; /* the digits that made the selected tile */

  RdPainter *painter;
  RdCells *cells;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RdEditorGrid, rd_editor_grid, GTK_TYPE_WIDGET)

static guint
get_selected_cell (RdEditorGrid *self)
{
  return self->row * self->board.columns + self->column;
}

static GtkWidget *
get_selected_widget (RdEditorGrid *self)
{
  return rd_cells_get_widget (self->cells, get_selected_cell (self));
}

static void
mark_selection (RdEditorGrid *self)
{
  for (guint cell = 0; cell < rd_board_get_n_cells (&self->board); cell++)
    gtk_widget_unset_state_flags (rd_cells_get_widget (self->cells, cell), GTK_STATE_FLAG_SELECTED);
  gtk_widget_set_state_flags (get_selected_widget (self), GTK_STATE_FLAG_SELECTED, FALSE);
}

static void
select_cell (RdEditorGrid *self, guint cell)
{
  self->row = cell / self->board.columns;
  self->column = cell % self->board.columns;
  g_string_truncate (self->typed, 0);
  mark_selection (self);
  gtk_widget_grab_focus (get_selected_widget (self));
}

static void
refresh (RdEditorGrid *self, guint rows, guint columns)
{
  self->board = rd_board_empty (rows, columns);
  for (gsize row = 0; row < rows; row++)
    memcpy (&self->board.cells[row * columns], self->tiles[row], columns);
  self->row = MIN (self->row, rows - 1);
  self->column = MIN (self->column, columns - 1);
  g_string_truncate (self->typed, 0);

  rd_cells_set_board (self->cells, &self->board);
  mark_selection (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
}

/* The smallest tile that starts with @digits, or -1. */
static int
complete_tile (const char *digits)
{
  for (int exponent = 0; exponent <= RD_MAX_SET_EXPONENT; exponent++)
    {
      g_autofree char *value = g_strdup_printf ("%" G_GUINT64_FORMAT, rd_exponent_to_value (exponent));

      if (g_str_has_prefix (value, digits))
        return exponent;
    }
  return -1;
}

/* 1 gives 16 at once, and a 2 after it 128. A digit that continues no tile starts another. */
static void
type_digit (RdEditorGrid *self, char digit)
{
  g_autofree char *continued = g_strdup_printf ("%s%c", self->typed->str, digit);
  const char *digits = complete_tile (continued) >= 0 ? continued : continued + self->typed->len;
  int exponent = complete_tile (digits);

  if (exponent < 0)
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return;
    }
  rd_editor_grid_set_tile (self, exponent);
  g_string_assign (self->typed, digits);
}

static gboolean
on_key_pressed (RdEditorGrid *self, guint keyval, guint keycode, GdkModifierType state)
{
  gunichar character = gdk_keyval_to_unicode (keyval);
  RdDirection direction;
  guint cell;

  if (g_unichar_isdigit (character))
    type_digit (self, (char) ('0' + g_unichar_digit_value (character)));
  else if (character == '+' || character == '=' || character == ' ')
    rd_editor_grid_set_tile (self, rd_editor_grid_get_tile (self) + 1);
  else if (character == '-')
    rd_editor_grid_set_tile (self, rd_editor_grid_get_tile (self) - 1);
  else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace)
    rd_editor_grid_set_tile (self, 0);
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    gtk_widget_activate_default (GTK_WIDGET (self));
  else if (!rd_keys_get_arrow (keyval, &direction))
    return GDK_EVENT_PROPAGATE;
  else if (rd_cells_walk (self->cells, direction) && rd_cells_get_focus (self->cells, &cell))
    select_cell (self, cell);
  return GDK_EVENT_STOP;
}

static void
on_pressed (RdEditorGrid *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  for (guint cell = 0; cell < rd_board_get_n_cells (&self->board); cell++)
    if (rd_cells_get_widget (self->cells, cell) == picked)
      select_cell (self, cell);
}

static gboolean
rd_editor_grid_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_selected_widget (RD_EDITOR_GRID (widget)));
}

/* Tab stops at the selected cell only. */
static gboolean
rd_editor_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && rd_editor_grid_grab_focus (widget);
}

static void
rd_editor_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RdEditorGrid *self = RD_EDITOR_GRID (widget);
  RdGeometry geometry = rd_geometry_fit (&self->board, width, height);

  rd_cells_allocate (self->cells, &geometry);
}

static void
rd_editor_grid_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RdEditorGrid *self = RD_EDITOR_GRID (widget);
  RdGeometry geometry =
      rd_geometry_fit (&self->board, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  rd_painter_draw_board (self->painter, snapshot, &geometry, &self->board);
  GTK_WIDGET_CLASS (rd_editor_grid_parent_class)->snapshot (widget, snapshot);
}

static void
rd_editor_grid_dispose (GObject *object)
{
  g_clear_pointer (&RD_EDITOR_GRID (object)->cells, rd_cells_free);

  G_OBJECT_CLASS (rd_editor_grid_parent_class)->dispose (object);
}

static void
rd_editor_grid_finalize (GObject *object)
{
  RdEditorGrid *self = RD_EDITOR_GRID (object);

  rd_painter_free (self->painter);
  g_string_free (self->typed, TRUE);

  G_OBJECT_CLASS (rd_editor_grid_parent_class)->finalize (object);
}

static void
rd_editor_grid_class_init (RdEditorGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rd_editor_grid_dispose;
  object_class->finalize = rd_editor_grid_finalize;
  widget_class->grab_focus = rd_editor_grid_grab_focus;
  widget_class->focus = rd_editor_grid_focus;
  widget_class->size_allocate = rd_editor_grid_size_allocate;
  widget_class->snapshot = rd_editor_grid_snapshot;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "editorgrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
rd_editor_grid_init (RdEditorGrid *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->typed = g_string_new (NULL);
  self->painter = rd_painter_new (widget);
  self->cells = rd_cells_new (widget);
  refresh (self, RD_RULES_DEFAULT.rows, RD_RULES_DEFAULT.columns);

  gtk_widget_set_size_request (widget, MINIMUM_SIZE, MINIMUM_SIZE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Position"), -1);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (widget, keys);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  rd_theme_watch (widget);
}

const RdBoard *
rd_editor_grid_get_board (RdEditorGrid *self)
{
  return &self->board;
}

void
rd_editor_grid_set_board (RdEditorGrid *self, const RdBoard *board)
{
  memset (self->tiles, 0, sizeof self->tiles);
  for (gsize row = 0; row < board->rows; row++)
    memcpy (self->tiles[row], &board->cells[row * board->columns], board->columns);
  refresh (self, board->rows, board->columns);
}

void
rd_editor_grid_resize (RdEditorGrid *self, guint rows, guint columns)
{
  g_return_if_fail (rd_size_check (rows, columns, NULL));

  refresh (self, rows, columns);
}

int
rd_editor_grid_get_tile (RdEditorGrid *self)
{
  return self->tiles[self->row][self->column];
}

void
rd_editor_grid_set_tile (RdEditorGrid *self, int exponent)
{
  g_autofree char *text = NULL;

  self->tiles[self->row][self->column] = CLAMP (exponent, 0, RD_MAX_SET_EXPONENT);
  refresh (self, self->board.rows, self->board.columns);
  text = rd_speech_cell (&self->board, get_selected_cell (self));
  rd_announce (GTK_WIDGET (self), text);
}
