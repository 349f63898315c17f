project(
  'redouble',
  'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

application_id = 'app.redouble.Redouble'

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gobject_dep = dependency('gobject-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
gio_unix_dep = dependency('gio-unix-2.0', version: '>= 2.74')
sqlite_dep = dependency('sqlite3', version: '>= 3.40')
jansson_dep = dependency('jansson', version: '>= 2.14')
zlib_dep = dependency('zlib')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
math_dep = cc.find_library('m', required: false)

bindir = get_option('prefix') / get_option('bindir')
datadir = get_option('prefix') / get_option('datadir')
localedir = get_option('prefix') / get_option('localedir')

config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('RD_APPLICATION_ID', application_id)
config.set_quoted('RD_VERSION', meson.project_version())

# The programs find their files relative to themselves, so an installed tree can be moved.
foreach name, folder : {'RD_BINDIR_TO_DATADIR': datadir, 'RD_BINDIR_TO_LOCALEDIR': localedir}
  ancestor = bindir
  steps_up = []
  foreach _ : bindir.split('/')
    if folder.startswith(ancestor / '')
      break
    endif
    ancestor = fs.parent(ancestor)
    steps_up += '..'
  endforeach
  steps_down = folder.split('/')
  steps = steps_up
  foreach index : range((ancestor / '').split('/').length() - 1, steps_down.length())
    steps += steps_down[index]
  endforeach
  config.set_quoted(name, '/'.join(steps))
endforeach

# Marks a function to be built twice, for the loader to choose from. A sanitizer is not ready that early.
also_for_avx2 = '__attribute__ ((target_clones ("avx2", "default")))'
can_choose = get_option('b_sanitize') == 'none' and cc.links(
  also_for_avx2 + ' int twice (void) { return 0; } int main (void) { return twice (); }',
  name: 'target_clones',
)
config.set('RD_ALSO_FOR_AVX2', can_choose ? also_for_avx2 : '')
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Redouble"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # Nothing here is a shared library, so calls within a file may be inlined.
    '-fno-semantic-interposition',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    # Callbacks have fixed signatures, and GLib's tables are initialised in part.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

# Includes name their layer, as in "core/rd-board.h".
source_include = include_directories('.', 'src')

subdir('po')
subdir('data')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
