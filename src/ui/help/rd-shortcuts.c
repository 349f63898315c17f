#include "config.h"

#include <glib/gi18n.h>

#include "ui/help/rd-help.h"
#include "ui/rd-sheet.h"

/* GtkShortcutsWindow needs a wide screen, and a screen reader cannot step through it. Rows do both. */

#define MAX_ALTERNATIVES 3

typedef struct
{
  const char *group; /* on the first shortcut of each */
  const char *title;
  const char *alternatives[MAX_ALTERNATIVES + 1];
} Shortcut;

static const Shortcut shortcuts[] = {
  { N_ ("Playing"), N_ ("Move with the arrows or the keypad"), { "Up&Left&Down&Right" } },
    { NULL, N_ ("Move with the keys in these places, on any layout"), { "w&a&s&d" } },
      { NULL, N_ ("Move left, down, up or right"), { "h&j&k&l" } },
        { NULL, N_ ("New game"), { "<Control>n" } },
          { NULL, N_ ("Hint"), { "<Control>h" } },

            { N_ ("History"), N_ ("Undo"), { "z", "<Control>z" } },
              { NULL, N_ ("Redo"), { "y", "<Shift>z", "<Control><Shift>z" } },
                { NULL, N_ ("Go to the opening"), { "Home" } },
                  { NULL, N_ ("Go to the latest move"), { "End" } },
                    { NULL, N_ ("Previous mark on the timeline"), { "Page_Up" } },
                      { NULL, N_ ("Next mark on the timeline"), { "Page_Down" } },

                        { N_ ("Reading the Board"),
                              N_ ("Read the whole board with a screen reader"), { "b" } },
                          { NULL,
                            N_ ("Go from cell to cell without moving tiles"),
                                { "<Control>Up&Left&Down&Right" } },
                            { NULL, N_ ("Leave the cells"), { "Escape" } },

                              { N_ ("Import and Export"), N_ ("Import"), { "<Control>o" } },
                                { NULL, N_ ("Export"), { "<Control>e" } },
                                  { NULL, N_ ("Copy the position"), { "<Control>c" } },
                                    { NULL, N_ ("Paste a position"), { "<Control>v" } },

                                      { N_ ("General"), N_ ("Show the board"), { "<Alt>1" } },
                                        { NULL, N_ ("Show the games"), { "<Alt>2" } },
                                          { NULL, N_ ("Show the scores"), { "<Alt>3" } },
                                            { NULL, N_ ("Main menu"), { "F10" } },
                                              { NULL, N_ ("Full screen"), { "F11" } },
                                                { NULL, N_ ("Preferences"), { "<Control>comma" } },
                                                  { NULL,
                                                    N_ ("Keyboard shortcuts"), { "<Control>question" } },
                                                    { NULL, N_ ("How to play"), { "F1" } },
                                                      { NULL, N_ ("Quit"), { "<Control>q" } },
                                                    };

/* Adds the keycaps of @keys to @box and their names to @spoken. Keys joined by "&" stand side by side. */
static void
add_keys (GtkBox *box, GString *spoken, const char *keys)
{
  g_auto (GStrv) accelerators = g_strsplit (keys, "&", -1);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  gtk_widget_set_halign (line, GTK_ALIGN_END);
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

  for (guint i = 0; shortcut->alternatives[i] != NULL; i++)
    add_keys (GTK_BOX (box), spoken, shortcut->alternatives[i]);
  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (box, "shortcut-keys");

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _(shortcut->title));
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), box);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken->str, -1);
  return row;
}

void
rd_help_present_shortcuts (GtkWindow *parent)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      if (shortcuts[i].group != NULL)
        {
          group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
          adw_preferences_group_set_title (group, _(shortcuts[i].group));
          adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
        }
      adw_preferences_group_add (group, create_row (&shortcuts[i]));
    }
  rd_sheet_present (parent, _("Keyboard Shortcuts"), page);
}
