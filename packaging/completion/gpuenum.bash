# shellcheck shell=bash
# Bash completion for gpuenum. The names come from the command itself.

# usage: _gpuenum_names COMMAND KEY ARGUMENT...     prints that key of each result
_gpuenum_names() {
    "$1" --json "${@:3}" 2>/dev/null | sed -n "s/^ *{[^{]*\"$2\": \"\([^\"]*\)\".*/\1/p"
}

_gpuenum_types() {
    local api
    for api in $(_gpuenum_names "$1" api --list); do
        _gpuenum_names "$1" type --list "$api"
    done
}

_gpuenum() {
    local command=${1/#\~/$HOME} typed=$2 word scope='' mode='' words
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in
        --list | --search | --emit | --explain | --runs | --annotate | --check | --vendor) mode=$word ;;
        -* | *=*) ;;
        *) scope=$word ;;
        esac
    done

    if [[ $typed == -* ]]; then
        words='--explain --runs --annotate --list --search --check --fail-on --emit --name --notes --unknown --no-std --vendor --types --no-notes --namespace --no-snapshots --docs --tables --sdk --json --help --version'
    elif [[ $3 == --fail-on ]]; then
        words=wrong
    elif [[ $3 == --sdk ]]; then
        compopt -o nospace 2>/dev/null
        words=$(_gpuenum_names "$command" api --list | sed 's/$/=/')
    elif [[ $3 == --vendor || $3 == --tables ]]; then
        compopt -o dirnames 2>/dev/null
        words=
    elif [[ $3 == --types ]]; then
        words="all status $(_gpuenum_types "$command")"
    elif [[ $mode == --vendor && $3 != --namespace ]]; then
        words="all $(_gpuenum_names "$command" api --list)"
    elif [[ $mode == --explain || $mode == --runs || $mode == --check ]]; then
        compopt -o default 2>/dev/null # the shell's own file names
        words=
    elif [[ $3 == --emit ]]; then
        words='c rust python'
    elif [[ $3 == --name || $3 == --namespace || $3 == --unknown ]]; then
        words=
    elif [[ $mode == --emit ]]; then
        words=$(_gpuenum_types "$command")
    elif [[ $mode == --search || $mode == --annotate || ($mode && $scope) ]]; then
        words=
    elif [[ $scope ]]; then
        words=$(_gpuenum_names "$command" name --list "$scope")
        [[ $words || -z $typed ]] || words=$(_gpuenum_names "$command" name --search "$typed")
    else
        words=$(_gpuenum_names "$command" api --list)
        [[ $mode ]] || compopt -o default 2>/dev/null # a log's path, if no name fits
        [[ $mode != --list ]] || words+=' job'
        if [[ $typed ]]; then
            words+=" $(_gpuenum_types "$command")"
            [[ $mode ]] || words+=" $(_gpuenum_names "$command" name --search "$typed")"
        fi
    fi
    COMPREPLY=()
    for word in $words; do
        [[ $word != "$typed"* ]] || COMPREPLY+=("$word")
    done
}

complete -F _gpuenum gpuenum
