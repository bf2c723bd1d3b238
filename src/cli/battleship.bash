# Bash completion for battleship.
_battleship() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} command='' choices='' file
  ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
  # Bash splits --option=value into three words.
  if [[ $word == = ]]; then
    word=''
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD-2]}
  fi
  COMPREPLY=()

  if [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *' -- '* ]]; then
    [[ $command == check && $previous == -- ]] && COMPREPLY=($(compgen -c -- "$word"))
    return 0
  fi
  case $previous in
    --format) choices='text short json explain' ;;
    --level) choices='easy medium hard' ;;
    --player1 | --player2) choices='human easy medium hard' ;;
    --area | --fleet | --missiles | --seed | --games | --timeout)
      compopt +o default 2> /dev/null
      return 0
      ;;
    help) choices='check generate play verify' ;;
    *)
      if [[ $word == -* ]]; then
        case $command in
          check) choices='--only --games --timeout' ;;
          generate) choices='--area --fleet --missiles --seed --level' ;;
          play) choices='--area --fleet --missiles --seed --player1 --player2 --save' ;;
          verify) ;;
          *) choices='--format' ;;
        esac
        choices+=' --help --version'
      elif ((COMP_CWORD == 1)); then
        choices='check generate help play verify'
        compopt -o filenames 2> /dev/null
        while IFS= read -r file; do COMPREPLY+=("$file"); done < <(compgen -f -- "$word")
      fi
      ;;
  esac
  COMPREPLY+=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _battleship battleship
