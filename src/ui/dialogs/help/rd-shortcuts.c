#include "config.h"

#include <glib/gi18n.h>

#include "ui/dialogs/help/rd-help.h"
#include "ui/util/rd-sheet.h"

/* GtkShortcutsWindow needs a wide screen, and a screen reader cannot step through it. Rows do both. */

typedef struct
{
  const char *keys; /* with spaces between alternatives */
  const char *title;
} Shortcut;

static const Shortcut playing[] = {
  { "Up&Left&Down&Right", N_ ("Move with the arrows or the keypad") },
  { "w&a&s&d", N_ ("Move with the keys in these places, on any layout") },
  { "h&j&k&l", N_ ("Move left, down, up or right") },
  { "<Control>n", N_ ("New game") },
  { "<Control>r", N_ ("Restart a practice position with fresh tiles") },
  { "r", N_ ("Restart a sprint") },
  { "<Control>h", N_ ("Hint") },
};

static const Shortcut history[] = {
  { "z <Control>z", N_ ("Undo") },
  { "y <Shift>z <Control><Shift>z", N_ ("Redo") },
  { "Home", N_ ("Go to the opening") },
  { "End", N_ ("Go to the latest move") },
  { "Page_Up", N_ ("Previous mark on the timeline") },
  { "Page_Down", N_ ("Next mark on the timeline") },
};

static const Shortcut review[] = {
  { "Left&Right", N_ ("Previous or next move") },
  { "Up Page_Up", N_ ("Previous mistake") },
  { "Down Page_Down", N_ ("Next mistake") },
  { "Escape", N_ ("Show the answer, or leave the review") },
};

static const Shortcut reading[] = {
  { "b", N_ ("Read the whole board with a screen reader") },
  { "<Control>Up&Left&Down&Right", N_ ("Go from cell to cell without moving tiles") },
  { "Escape", N_ ("Leave the cells") },
};

static const Shortcut training[] = {
  { "Return", N_ ("Next exercise") },
  { "<Control>h", N_ ("Show an endgame’s chances") },
  { "<Control>r", N_ ("Try an endgame again") },
  { "Escape <Alt>Left", N_ ("Go back") },
};

static const Shortcut saved_games[] = {
  { "<Control>f", N_ ("Search") },
  { "F2", N_ ("Rename a game") },
  { "<Control>a", N_ ("Select all games") },
  { "Delete", N_ ("Delete a game") },
  { "<Control>z", N_ ("Bring back a deleted game") },
};

static const Shortcut exchange[] = {
  { "<Control>o", N_ ("Import") },
  { "<Control>e", N_ ("Export") },
  { "<Control>c", N_ ("Copy the position") },
  { "<Control>v", N_ ("Paste a position") },
};

static const Shortcut general[] = {
  { "<Alt>1", N_ ("Show the board") },
  { "<Alt>2", N_ ("Show the games") },
  { "<Alt>3", N_ ("Show the scores") },
  { "<Alt>4", N_ ("Show the lessons and exercises") },
  { "F10", N_ ("Main menu") },
  { "F11", N_ ("Full screen") },
  { "<Control>comma", N_ ("Preferences") },
  { "<Control>question", N_ ("Keyboard shortcuts") },
  { "F1", N_ ("How to play") },
  { "<Control>q", N_ ("Quit") },
};

/* Adds the keycaps of @keys to @box and their names to @spoken. Keys joined by "&" stand side by side. */
static void
add_keys (GtkBox *box, GString *spoken, const char *keys)
{
  g_auto (GStrv) accelerators = g_strsplit (keys, "&", -1);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  /* Keys stand as they do on the keyboard, in every language. */
  gtk_widget_set_direction (line, GTK_TEXT_DIR_LTR);
  gtk_widget_set_halign (line, gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL ? GTK_ALIGN_START
                                                                                       : GTK_ALIGN_END);
  for (guint i = 0; accelerators[i] != NULL; i++)
    {
      g_autofree char *name = NULL;
      GdkModifierType modifiers;
      guint keyval;

      gtk_accelerator_parse (accelerators[i], &keyval, &modifiers);
      name = gtk_accelerator_get_label (keyval, modifiers);
      g_string_append_printf (spoken, "%s%s", spoken->len > 0 ? ", " : "", name);
      gtk_box_append (GTK_BOX (line), gtk_shortcut_label_new (accelerators[i]));
    }
  gtk_box_append (box, line);
}

static GtkWidget *
create_row (const Shortcut *shortcut)
{
  GtkWidget *row = adw_action_row_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  g_autoptr (GString) spoken = g_string_new (NULL);
  g_auto (GStrv) alternatives = g_strsplit (shortcut->keys, " ", -1);

  for (guint i = 0; alternatives[i] != NULL; i++)
    add_keys (GTK_BOX (box), spoken, alternatives[i]);
  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (box, "shortcut-keys");

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (shortcut->title));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), box);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken->str, -1);
  return row;
}

static void
add_group (AdwPreferencesPage *page, const char *title, const Shortcut *shortcuts, gsize n_shortcuts)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  adw_preferences_group_set_title (group, title);
  for (gsize i = 0; i < n_shortcuts; i++)
    adw_preferences_group_add (group, create_row (&shortcuts[i]));
  adw_preferences_page_add (page, group);
}

void
rd_help_present_shortcuts (GtkWindow *parent)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  add_group (page, _ ("Playing"), playing, G_N_ELEMENTS (playing));
  add_group (page, _ ("History"), history, G_N_ELEMENTS (history));
  add_group (page, C_ ("heading", "Review"), review, G_N_ELEMENTS (review));
  add_group (page, _ ("Reading the Board"), reading, G_N_ELEMENTS (reading));
  add_group (page, _ ("Training"), training, G_N_ELEMENTS (training));
  add_group (page, _ ("Saved Games"), saved_games, G_N_ELEMENTS (saved_games));
  add_group (page, _ ("Import and Export"), exchange, G_N_ELEMENTS (exchange));
  add_group (page, _ ("General"), general, G_N_ELEMENTS (general));
  rd_sheet_present (parent, _ ("Keyboard Shortcuts"), GTK_WIDGET (page));
}
