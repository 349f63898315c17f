# Bash completion for redouble-cli.
# shellcheck shell=bash

_redouble_cli_ids() {
  "$1" "$2" --json 2>/dev/null | grep -oE '[{,]"id":[0-9]+' | cut -d : -f 2
}

_redouble_cli() {
  local -A options=(
    [new]='--size --variant --seed --board --name --practice --daily --date --sprint'
    [show]='--move'
    [play]=''
    [list]='--size --variant --standing --mode'
    [scores]='--size --variant --all --sprint --remove'
    [rename]=''
    [delete]='--with-scores'
    [export]='--all --format'
    [import]='--practice --variant'
    [check]='--repair'
    [hint]='--board --variant --time'
    [review]='--all'
    [drills]='--all'
    [answer]=''
    [stats]='--size --variant --all'
    [selfplay]='--size --variant --games --time --seed --board --moves --player --bot --bot-timeout'
    [solve]='--board --target --size --variant'
    [tables]='--clear'
  )
  local takes_value='^--(size|target|variant|seed|board|name|remove|time|games|move|moves|player|standing|mode|date|sprint|format|bot|bot-timeout)$'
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
  elif [[ $pending == --standing ]]; then
    words='unassisted assisted practice'
  elif [[ $pending == --mode ]]; then
    words='normal daily sprint'
  elif [[ $pending == --sprint ]]; then
    words='128 256 512 1024 2048'
  elif [[ $pending == --player ]]; then
    words='coach steady'
  elif [[ $pending == --format ]]; then
    words='redouble verse code'
  elif [[ $pending == --target ]]; then
    words='32 64 128 256 512 1024'
  elif [[ -n $pending ]]; then
    words=''
  elif [[ -z $command ]]; then
    [[ $current == -* ]] && words='--help --version' || words=${!options[*]}
  elif [[ $current == -* || $command =~ ^(new|list|scores|check|drills|stats|selfplay|solve|tables)$ ]]; then
    words="${options[$command]-} --json --help"
  elif [[ $command == answer ]]; then
    [[ ${#operands[@]} == 1 ]] && words=$(_redouble_cli_ids "${COMP_WORDS[0]}" drills)
    [[ ${#operands[@]} == 2 ]] && words='left right up down'
  elif [[ $command == import ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -- "$current")
    return
  elif [[ -n ${options[$command]+known} && (${#operands[@]} == 1 || $command == delete) ]]; then
    words=$(_redouble_cli_ids "${COMP_WORDS[0]}" list)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _redouble_cli redouble-cli
