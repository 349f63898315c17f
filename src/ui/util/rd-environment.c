#include "config.h"

#include "ui/util/rd-environment.h"

#include <unistd.h>

static GSList *startup_names;
/* Never freed, as another thread may still be reading any of them. */
static GSList *environments;

void
rd_environment_set_for_startup (const char *name, const char *value)
{
  if (g_getenv (name) != NULL)
    return;

  g_setenv (name, value, TRUE);
  startup_names = g_slist_prepend (startup_names, (gpointer) g_intern_string (name));
}

/* unsetenv() would shift the array under a thread in getenv(). POSIX lets a program replace it whole. */
void
rd_environment_restore (const char *name)
{
  GStrv environment = g_get_environ ();

  for (const GSList *link = startup_names; link != NULL; link = link->next)
    if (name == NULL || g_str_equal (name, link->data))
      environment = g_environ_unsetenv (environment, link->data);

  environments = g_slist_prepend (environments, environment);
  g_atomic_pointer_set (&environ, environment);
}
