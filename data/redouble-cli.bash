# Bash completion for redouble-cli.
# shellcheck shell=bash

_redouble_cli_game_ids() {
  "$1" list --json 2>/dev/null | grep -oE '[{,]"id":[0-9]+' | cut -d : -f 2
}

_redouble_cli() {
  local -A options=(
    [new]='--size --variant --seed --board --name --practice'
    [show]=''
    [play]=''
    [list]=''
    [scores]='--size --variant --all --remove'
    [rename]=''
    [delete]=''
    [export]='--all'
    [import]=''
    [check]='--repair'
    [hint]='--board --variant --time'
    [review]=''
    [selfplay]='--size --variant --games --time --seed'
  )
  local takes_value='^--(size|variant|seed|board|name|remove|time|games)$'
  local current=${COMP_WORDS[COMP_CWORD]} operands=() pending='' word words=''

  # Bash splits --size=4x4 into three words.
  [[ $current == = ]] && current=''
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ $word == = ]]; then
      continue
    elif [[ -n $pending ]]; then
      pending=''
    elif [[ $word =~ $takes_value ]]; then
      pending=$word
    elif [[ $word != -* ]]; then
      operands+=("$word")
    fi
  done
  local command=${operands[0]-}

  if [[ $pending == --size ]]; then
    words=$(echo {2..9}x{2..9})
  elif [[ $pending == --variant ]]; then
    words='classic even-odds twos-only cascade'
  elif [[ -n $pending ]]; then
    words=''
  elif [[ -z $command ]]; then
    [[ $current == -* ]] && words='--help --version' || words=${!options[*]}
  elif [[ $current == -* || $command =~ ^(new|list|scores|check|selfplay)$ ]]; then
    words="${options[$command]-} --json --help"
  elif [[ $command == import ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -- "$current")
    return
  elif [[ -n ${options[$command]+known} && ${#operands[@]} == 1 ]]; then
    words=$(_redouble_cli_game_ids "${COMP_WORDS[0]}")
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _redouble_cli redouble-cli
