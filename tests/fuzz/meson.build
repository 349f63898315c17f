# Built by ./run, with Clang. Each is named after its folder of seeds in tests/fixtures/formats.
fuzz_formats = {
  'android': 'android',
  'gnome-save': 'gnome_save',
  'gnome-scores': 'gnome_scores',
  'position': 'position_text',
  'redouble': 'game_file',
  'verse': 'verse',
  'verse-older': 'verse_older',
  'web': 'web_state',
}

foreach nick, symbol : fuzz_formats
  executable(
    'fuzz-' + nick,
    'fuzz-format.c',
    c_args: '-DFUZZED_FORMAT=rd_format_' + symbol,
    link_args: '-fsanitize=fuzzer',
    dependencies: formats_test_dep,
    build_by_default: false,
  )
endforeach
