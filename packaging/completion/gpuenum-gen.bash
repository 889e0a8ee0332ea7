# shellcheck shell=bash
# Bash completion for gpuenum-gen.

# The built-in APIs, from the profiles that are installed beside the command.
_gpuenum_gen_apis() {
    local program profile
    program=$(type -P "$1") || return
    for profile in "${GPUENUM_DATA:-${program%/*}/../share/gpuenum}"/profiles/*.ini; do
        [[ ! -f $profile ]] || basename "$profile" .ini
    done
}

_gpuenum_gen() {
    local typed=$2 word
    local options='-I -D -U --include -o --no-docs --sdk --strict --json --fail-on --mend --depfile --asserts --no-history --owner --help --version'
    local -a offer
    case $3 in
    -I | -o) offer=(-d) ;;
    --depfile | --include) offer=(-f) ;;
    -D | -U | --sdk | --mend) offer=(-W '') ;;
    --fail-on) offer=(-W 'any missing wrong') ;;
    *)
        if [[ $typed == -* ]]; then
            offer=(-W "$options")
        elif ((COMP_CWORD == 1)); then
            offer=(-W 'generate update check dump diff')
        elif [[ $3 == update ]] && ((COMP_CWORD == 2)); then
            offer=(-d)
        elif [[ ${COMP_WORDS[1]} == diff ]]; then
            offer=(-o plusdirs -f -X '!*.json')
        else
            offer=(-f -W "$(_gpuenum_gen_apis "$1")")
        fi
        ;;
    esac
    COMPREPLY=()
    while IFS= read -r word; do
        COMPREPLY+=("$word")
    done < <(compgen "${offer[@]}" -- "$typed")
}

complete -o filenames -F _gpuenum_gen gpuenum-gen
