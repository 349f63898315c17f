#include <glib/gstdio.h>

#include "support/playing.h"
#include "ui/app/rd-renderer.h"
#include "ui/util/rd-environment.h"

static const char *
choose_renderer (const char *device, const char *users_choice)
{
  g_autoptr (ScratchFolder) devices = scratch_folder_new ();
  g_autofree char *path = g_build_filename (devices, device, NULL);

  g_assert_no_errno (g_mkdir_with_parents (path, 0700));
  g_unsetenv ("GDK_DEBUG");
  g_unsetenv ("GDK_DISABLE");
  g_unsetenv ("GSK_RENDERER");
  if (users_choice != NULL)
    g_setenv ("GSK_RENDERER", users_choice, TRUE);

  rd_renderer_avoid_software_gl (devices);
  return g_getenv ("GSK_RENDERER");
}

static void
test_only_a_machine_with_no_gpu_gets_cairo (void)
{
  g_assert_cmpstr (choose_renderer ("null", NULL), ==, "cairo");
  g_assert_cmpstr (choose_renderer ("dri/card0", NULL), ==, "cairo");
  g_assert_null (choose_renderer ("dri/renderD128", NULL));
  g_assert_null (choose_renderer ("nvidia0", NULL));
}

static void
test_the_users_choice_stands (void)
{
  g_assert_cmpstr (choose_renderer ("null", "gl"), ==, "gl");
  g_assert_null (g_getenv ("GDK_DEBUG"));
  g_assert_null (g_getenv ("GDK_DISABLE"));
}

static void
test_children_inherit_only_the_users_variables (void)
{
  g_autofree char *inherited = NULL;

  g_assert_cmpstr (choose_renderer ("null", NULL), ==, "cairo");
  g_setenv ("GTK_THEME", "Mine", TRUE);
  rd_environment_set_for_startup ("GTK_THEME", "Empty");
  rd_environment_restore (NULL);

  g_assert_true (g_spawn_command_line_sync ("env", &inherited, NULL, NULL, NULL));
  g_assert_nonnull (strstr (inherited, "GTK_THEME=Mine\n"));
  g_assert_false (
      g_regex_match_simple ("^(GSK_RENDERER|GDK_DEBUG|GDK_DISABLE)=", inherited, G_REGEX_MULTILINE, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/renderer/only-a-machine-with-no-gpu-gets-cairo",
                   test_only_a_machine_with_no_gpu_gets_cairo);
  g_test_add_func ("/renderer/the-users-choice-stands", test_the_users_choice_stands);
  g_test_add_func ("/renderer/children-inherit-only-the-users-variables",
                   test_children_inherit_only_the_users_variables);
  return g_test_run ();
}
