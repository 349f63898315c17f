#include "config.h"

#include "ui/pages/games/rd-filter-button.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"

/* A size is one number in its action's state. */
#define SIZE_BASE (RD_MAX_SIDE + 1)

typedef enum
{
  FACET_SIZE,
  FACET_MODE,
  FACET_STANDING,
  N_FACETS,
} Facet;

static const struct
{
  const char *action;
  const char *title;
  const char *any;
  int n_values;
} facets[N_FACETS] = {
  { "size", N_ ("_Size"), N_ ("Any Size"), (SIZE_BASE) * (SIZE_BASE) },
  { "mode", N_ ("_Mode"), N_ ("Any Mode"), RD_N_MODES },
  /* Translators: on one's own, with help, or as practice. */
  { "standing", N_ ("_How Played"), N_ ("Any Way"), RD_N_STANDINGS },
};

struct _RdFilterButton
{
  AdwBin parent_instance;

  GActionGroup *actions;
  RdGameIndex *index;
  GMenu *choices[N_FACETS];
  RdGameFilter filter;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RdFilterButton, rd_filter_button, ADW_TYPE_BIN)

static int
get_choice (RdFilterButton *self, Facet facet)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (self->actions, facets[facet].action);

  return g_variant_get_int32 (state);
}

static char *
describe_choice (Facet facet, int choice)
{
  if (choice == RD_FILTER_ANY)
    return g_strdup (_ (facets[facet].any));
  if (facet == FACET_SIZE)
    return rd_display_size ((RdRules){ .rows = choice / SIZE_BASE, .columns = choice % SIZE_BASE });

  return g_strdup (facet == FACET_MODE ? rd_mode_get_title (choice) : rd_display_standing (choice));
}

static gboolean
has_size (guint64 sizes, int rows, int columns)
{
  return MIN (rows, columns) >= RD_MIN_SIDE && (sizes & RD_SIZE_BIT (rows, columns)) != 0;
}

static void
attach_menu (RdFilterButton *self, GtkMenuButton *button)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (Facet facet = 0; facet < N_FACETS; facet++)
    g_menu_append_submenu (menu, _ (facets[facet].title), G_MENU_MODEL (self->choices[facet]));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
fill_menu (GtkMenuButton *button, gpointer user_data)
{
  RdFilterButton *self = user_data;
  guint64 sizes = rd_game_index_get_sizes (self->index);

  for (Facet facet = 0; facet < N_FACETS; facet++)
    {
      g_menu_remove_all (self->choices[facet]);
      for (int choice = RD_FILTER_ANY; choice < facets[facet].n_values; choice++)
        if (facet != FACET_SIZE || choice == RD_FILTER_ANY ||
            has_size (sizes, choice / SIZE_BASE, choice % SIZE_BASE))
          {
            g_autofree char *label = describe_choice (facet, choice);
            g_autofree char *action = g_strdup_printf ("filter.%s(%d)", facets[facet].action, choice);

            g_menu_append (self->choices[facet], label, action);
          }
    }

  if (gtk_menu_button_get_menu_model (button) == NULL)
    attach_menu (self, button);
}

static void
on_choice_changed (RdFilterButton *self)
{
  int size = get_choice (self, FACET_SIZE);

  self->filter.rows = size != RD_FILTER_ANY ? size / SIZE_BASE : RD_FILTER_ANY;
  self->filter.columns = size != RD_FILTER_ANY ? size % SIZE_BASE : RD_FILTER_ANY;
  self->filter.mode = get_choice (self, FACET_MODE);
  self->filter.standing = get_choice (self, FACET_STANDING);
  g_signal_emit (self, changed_signal, 0);
}

static void
rd_filter_button_dispose (GObject *object)
{
  g_clear_object (&RD_FILTER_BUTTON (object)->actions);
  for (Facet facet = 0; facet < N_FACETS; facet++)
    g_clear_object (&RD_FILTER_BUTTON (object)->choices[facet]);

  G_OBJECT_CLASS (rd_filter_button_parent_class)->dispose (object);
}

static void
rd_filter_button_class_init (RdFilterButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_filter_button_dispose;

  changed_signal =
      g_signal_new ("changed", RD_TYPE_FILTER_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rd_filter_button_init (RdFilterButton *self)
{
  /* Translators: a verb, on a small button. It narrows the list of games. */
  GtkMenuButton *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Filter"), NULL);

  self->filter = RD_GAME_FILTER_ALL;
  self->actions = G_ACTION_GROUP (g_simple_action_group_new ());
  for (Facet facet = 0; facet < N_FACETS; facet++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
          facets[facet].action, G_VARIANT_TYPE_INT32, g_variant_new_int32 (RD_FILTER_ANY));

      g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
      self->choices[facet] = g_menu_new ();
    }
  g_signal_connect_object (self->actions, "action-state-changed", G_CALLBACK (on_choice_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "filter", self->actions);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Filter Games"),
                                  -1);
  gtk_menu_button_set_create_popup_func (button, fill_menu, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (button));
}

void
rd_filter_button_set_index (RdFilterButton *self, RdGameIndex *index)
{
  self->index = index;
}

const RdGameFilter *
rd_filter_button_get_filter (RdFilterButton *self)
{
  return &self->filter;
}

char *
rd_filter_button_describe (RdFilterButton *self)
{
  GString *text = g_string_new (NULL);

  for (Facet facet = 0; facet < N_FACETS; facet++)
    if (get_choice (self, facet) != RD_FILTER_ANY)
      {
        g_autofree char *choice = describe_choice (facet, get_choice (self, facet));

        g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", choice);
      }

  return g_string_free (text, FALSE);
}

void
rd_filter_button_clear (RdFilterButton *self)
{
  for (Facet facet = 0; facet < N_FACETS; facet++)
    g_action_group_change_action_state (self->actions, facets[facet].action,
                                        g_variant_new_int32 (RD_FILTER_ANY));
}
