#include "config.h"

#include "ui/util/rd-settings.h"

#include "library/rd-paths.h"

static GSettings *
load_settings (void)
{
  g_autofree char *folder = rd_schema_folder ();
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) ours =
      g_settings_schema_source_new_from_directory (folder, system, TRUE, NULL);
  GSettingsSchemaSource *source = ours != NULL ? ours : system;
  g_autoptr (GSettingsSchema) schema = NULL;

  if (source != NULL)
    schema = g_settings_schema_source_lookup (source, RD_APPLICATION_ID, TRUE);
  if (schema == NULL)
    g_error ("The installation is incomplete: no compiled schema %s in %s", RD_APPLICATION_ID, folder);

  return g_settings_new_full (schema, NULL, NULL);
}

GSettings *
rd_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = load_settings ();

  return settings;
}

RdRules
rd_settings_get_rules (void)
{
  GSettings *settings = rd_settings_get ();

  return (RdRules){ (guint8) g_settings_get_int (settings, "last-rows"),
                    (guint8) g_settings_get_int (settings, "last-columns"),
                    (RdVariant) g_settings_get_enum (settings, "last-variant") };
}

void
rd_settings_set_rules (RdRules rules)
{
  GSettings *settings = rd_settings_get ();

  if (rd_rules_equal (rules, rd_settings_get_rules ()))
    return;

  g_settings_set_int (settings, "last-rows", rules.rows);
  g_settings_set_int (settings, "last-columns", rules.columns);
  g_settings_set_enum (settings, "last-variant", (int) rules.variant);
}
