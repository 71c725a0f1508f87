# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_vcheck_global_optspecs
    string join \n exec format= encoding= run= h/help V/version
end

function __fish_vcheck_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_vcheck_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_vcheck_using_subcommand
    set -l cmd (__fish_vcheck_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c vcheck -n "__fish_vcheck_needs_command" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_needs_command" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_needs_command" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_needs_command" -l exec -d 'Let `task` run a spec\'s commands and read outside the working directory. Valid only as the first argument'
complete -c vcheck -n "__fish_vcheck_needs_command" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_needs_command" -s V -l version -d 'Print version'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "check" -d 'Run every check of a spec'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "prove" -d 'Show that each check of a spec can fail'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "measure" -d 'Print every count of a text, and judge nothing'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "batch" -d 'Judge many texts: JSON Lines in, one result a line out, in order'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "init" -d 'Write a commented spec that fits this project'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "task" -d 'Prove and lock a verifier, then make three attempts at most'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "relax" -d 'Replace a locked verifier or a frozen plan: the user\'s decision alone'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "goal" -d 'Carry an approved goal to a verdict on evidence'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "watch" -d 'Run a command, and end it and all its children on a limit of spend, time or stall'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "loop" -d 'Run an agent round after round until a locked spec passes'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "stop" -d 'End the loops and watches of this folder, with all their processes'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "runs" -d 'List tasks, goals, loops and watches, newest first'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "install" -d 'Put the skills and hooks where Claude Code finds them, or bring them up to date'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "uninstall" -d 'Remove the files that `install` wrote'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "doctor" -d 'Say what is installed, what is missing and how to mend it'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "hook" -d 'Answer one of Claude Code\'s hook events, given on standard input. Always exits 0'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "explain" -d 'List the checks, steps and examples, or print one'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "schema" -d 'Print the JSON Schema of a spec, for editors'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "man" -d 'Print the man page'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "generate" -d 'Write every generated file into the docs folder'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "words" -d 'Count words.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "chars" -d 'Count characters, or a post\'s length on X.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "count" -d 'Count the parts that `in` selects: bullets, paragraphs, rows, matches.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "banned" -d 'Forbid words and phrases.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "contains" -d 'Require words and phrases.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "matches" -d 'Count the matches of a regular expression.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "equals" -d 'Require an exact value, or one of several.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "number" -d 'Require a number within bounds.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "unique" -d 'Require that no two selected parts are alike.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "same-items" -d 'Require that the selected parts are exactly these items: none missing, invented or repeated.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "case" -d 'Require a letter case.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "language" -d 'Require a language.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "sections" -d 'Require sections, each with something in it.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "sentences" -d 'Count sentences as a careful reader would.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "syllables" -d 'Count spoken syllables, in all or line by line.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "readability" -d 'Bound the Flesch-Kincaid grade or the Flesch reading ease.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "rhyme" -d 'Require a rhyme scheme.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "passive" -d 'Count passive clauses; with no bound, allow none.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "imperative" -d 'Require the text to open with a command verb.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "json" -d 'Require valid JSON, and that it fits a schema or equals a value.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "yaml" -d 'Require valid YAML, and that it fits a schema or equals a value.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "csv" -d 'Require a well-formed CSV table, and that it has these columns, fits a schema or equals a value.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "a11y" -d 'Require HTML whose images have alt text, whose inputs have labels and whose colours have enough contrast.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "run" -d 'Require a command to exit 0, and its output to fit.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "cases" -d 'Run a command once for each case, and compare what it prints.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "tests" -d 'Require a test suite to run to its end and pass.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "coverage" -d 'Require a share of the lines to be run by passing tests.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "no-pattern" -d 'Require that no file matches a pattern.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "files" -d 'Count the files that match a glob.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "snapshot" -d 'Require a command to print what a golden file holds, or what another command prints.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "judge" -d 'Have a fresh model score the text from 1 to 5 against a rubric.'
complete -c vcheck -n "__fish_vcheck_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vcheck -n "__fish_vcheck_using_subcommand check" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand check" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand check" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand check" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand check" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand prove" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand prove" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand prove" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand prove" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand measure" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand measure" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand measure" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand measure" -l text -d 'Measure this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand measure" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand batch" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand batch" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand batch" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand batch" -l spec -d 'Run this spec on the text of every row, before any checks of the row\'s own' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand batch" -s j -l jobs -d 'How many rows to judge at once. By default one for each core, or one in all if the spec runs commands' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand batch" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand init" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand init" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand init" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand init" -s o -l output -d 'Where to write it (default: NAME.yaml), or - for standard output. No file is ever overwritten' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand init" -l language -d 'The project\'s language, where the folder holds several' -r -f -a "rust\t''
python\t''
node\t'JavaScript or TypeScript'
go\t''
other\t'Anything else; it is built and tested with make'"
complete -c vcheck -n "__fish_vcheck_using_subcommand init" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and not __fish_seen_subcommand_from start attempt keep abort status report judge-prompt judge-reply help" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and not __fish_seen_subcommand_from start attempt keep abort status report judge-prompt judge-reply help" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and not __fish_seen_subcommand_from start attempt keep abort status report judge-prompt judge-reply help" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and not __fish_seen_subcommand_from start attempt keep abort status report judge-prompt judge-reply help" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and not __fish_seen_subcommand_from start attempt keep abort status report judge-prompt judge-reply help" -f -a "start" -d 'Validate, classify, prove, calibrate and lock a spec'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and not __fish_seen_subcommand_from start attempt keep abort status report judge-prompt judge-reply help" -f -a "attempt" -d 'Run every check on the work, and record the attempt'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and not __fish_seen_subcommand_from start attempt keep abort status report judge-prompt judge-reply help" -f -a "keep" -d 'Go on to the last attempt after the pause'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and not __fish_seen_subcommand_from start attempt keep abort status report judge-prompt judge-reply help" -f -a "abort" -d 'End the run, in whatever state it is'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and not __fish_seen_subcommand_from start attempt keep abort status report judge-prompt judge-reply help" -f -a "status" -d 'Say where the run stands, and what comes next'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and not __fish_seen_subcommand_from start attempt keep abort status report judge-prompt judge-reply help" -f -a "report" -d 'Print the report'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and not __fish_seen_subcommand_from start attempt keep abort status report judge-prompt judge-reply help" -f -a "judge-prompt" -d 'Print the whole prompt for the next fresh judge'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and not __fish_seen_subcommand_from start attempt keep abort status report judge-prompt judge-reply help" -f -a "judge-reply" -d 'Record a judge\'s reply, where no hook does'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and not __fish_seen_subcommand_from start attempt keep abort status report judge-prompt judge-reply help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from start" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from start" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from start" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from start" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from attempt" -l text -d 'The text itself' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from attempt" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from attempt" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from attempt" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from attempt" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from keep" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from keep" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from keep" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from keep" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from abort" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from abort" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from abort" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from abort" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from status" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from status" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from status" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from status" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from report" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from report" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from report" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from report" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from judge-prompt" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from judge-prompt" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from judge-prompt" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from judge-prompt" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from judge-reply" -l text -d 'The text itself' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from judge-reply" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from judge-reply" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from judge-reply" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from judge-reply" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from help" -f -a "start" -d 'Validate, classify, prove, calibrate and lock a spec'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from help" -f -a "attempt" -d 'Run every check on the work, and record the attempt'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from help" -f -a "keep" -d 'Go on to the last attempt after the pause'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from help" -f -a "abort" -d 'End the run, in whatever state it is'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from help" -f -a "status" -d 'Say where the run stands, and what comes next'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from help" -f -a "report" -d 'Print the report'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from help" -f -a "judge-prompt" -d 'Print the whole prompt for the next fresh judge'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from help" -f -a "judge-reply" -d 'Record a judge\'s reply, where no hook does'
complete -c vcheck -n "__fish_vcheck_using_subcommand task; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vcheck -n "__fish_vcheck_using_subcommand relax" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand relax" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand relax" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand relax" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -f -a "freeze" -d 'Check a plan, and lock its objective, criteria and steps'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -f -a "evidence" -d 'Run a step\'s frozen command, or file its screenshot or log, and save the result'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -f -a "verifier-prompt" -d 'Print the whole prompt for a fresh verifier: the plan, the diff and the evidence'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -f -a "verdict" -d 'Record a verifier\'s verdict, where no hook does'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -f -a "status" -d 'Say where the goal stands, and what comes next'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -f -a "report" -d 'Print the report'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -f -a "prompt" -d 'Print the whole prompt for a role'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -f -a "strategy" -d 'Record the strategist\'s change, where no hook does'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -f -a "stop" -d 'End the goal unverified, on a blocker outside the work or at the user\'s word'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and not __fish_seen_subcommand_from freeze evidence verifier-prompt verdict status report prompt strategy stop help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from freeze" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from freeze" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from freeze" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from freeze" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from evidence" -l file -d 'The evidence of a step that has no command' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from evidence" -l timeout -d 'When to take the command for hung' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from evidence" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from evidence" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from evidence" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from evidence" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from verifier-prompt" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from verifier-prompt" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from verifier-prompt" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from verifier-prompt" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from verdict" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from verdict" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from verdict" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from verdict" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from status" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from status" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from status" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from status" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from report" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from report" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from report" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from report" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from prompt" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from prompt" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from prompt" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from prompt" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from strategy" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from strategy" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from strategy" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from strategy" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from stop" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from stop" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from stop" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from stop" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from help" -f -a "freeze" -d 'Check a plan, and lock its objective, criteria and steps'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from help" -f -a "evidence" -d 'Run a step\'s frozen command, or file its screenshot or log, and save the result'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from help" -f -a "verifier-prompt" -d 'Print the whole prompt for a fresh verifier: the plan, the diff and the evidence'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from help" -f -a "verdict" -d 'Record a verifier\'s verdict, where no hook does'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from help" -f -a "status" -d 'Say where the goal stands, and what comes next'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from help" -f -a "report" -d 'Print the report'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from help" -f -a "prompt" -d 'Print the whole prompt for a role'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from help" -f -a "strategy" -d 'Record the strategist\'s change, where no hook does'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from help" -f -a "stop" -d 'End the goal unverified, on a blocker outside the work or at the user\'s word'
complete -c vcheck -n "__fish_vcheck_using_subcommand goal; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vcheck -n "__fish_vcheck_using_subcommand watch" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand watch" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand watch" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand watch" -l max-spend -d 'Stop once this many US dollars are spent. If spend cannot be read, the run stops too' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand watch" -l max-time -d 'Stop after this long, or `off`' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand watch" -l max-stall -d 'Stop when no file has changed for this long, or `off`' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand watch" -l stall-ignore -d 'Files whose change is no progress, besides *.log and this command\'s own output. May be repeated' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand watch" -l spend-command -d 'A shell command that prints the dollars spent so far, in place of Claude Code\'s telemetry' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand watch" -l spend-grace -d 'How long a command may run under --max-spend before its first telemetry must have arrived' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand watch" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l max-spend -d 'Stop once this many US dollars are spent. If spend cannot be read, the run stops too' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l max-time -d 'Stop after this long, or `off`' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l max-stall -d 'Stop when no file has changed for this long, or `off`' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l stall-ignore -d 'Files whose change is no progress, besides *.log and this command\'s own output. May be repeated' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l spend-command -d 'A shell command that prints the dollars spent so far, in place of Claude Code\'s telemetry' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l spend-grace -d 'How long a command may run under --max-spend before its first telemetry must have arrived' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l max-rounds -d 'Stop after this many rounds' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l round-timeout -d 'End a round after this long and check its work, or `off`' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l backoff -d 'The wait after a crash of the agent. Each further wait is four times as long' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l on-round -d 'A shell command to run after each round\'s checks. It sees VCHECK_ROUND and VCHECK_GAPS' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -l fresh -d 'Start a new run, with a new lock and new counters, in place of resuming'
complete -c vcheck -n "__fish_vcheck_using_subcommand loop" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand stop" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand stop" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand stop" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand stop" -l all -d 'End the loops and watches of every folder'
complete -c vcheck -n "__fish_vcheck_using_subcommand stop" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand runs" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand runs" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand runs" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand runs" -l all -d 'List every run, not just the last 20 and those that are running'
complete -c vcheck -n "__fish_vcheck_using_subcommand runs" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand install" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand install" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand install" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand install" -l project -d 'Use .claude/skills in the working directory, not ~/.claude/skills'
complete -c vcheck -n "__fish_vcheck_using_subcommand install" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand uninstall" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand uninstall" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand uninstall" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand uninstall" -l project -d 'Use .claude/skills in the working directory, not ~/.claude/skills'
complete -c vcheck -n "__fish_vcheck_using_subcommand uninstall" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand doctor" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand doctor" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand doctor" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand doctor" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand hook" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand hook" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand hook" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand hook" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand explain" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand explain" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand explain" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand explain" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand schema" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand schema" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand schema" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand schema" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand completions" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand completions" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand completions" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand completions" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand man" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand man" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand man" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand man" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand generate" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand generate" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand generate" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand generate" -s h -l help -d 'Print help'
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l mode -d 'What a word is' -r -f -a "prose\t'What a reader would count'
wc\t'Anything between white space, as `wc -w` counts'"
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l min -d 'At least this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l max -d 'At most this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l exactly -d 'Exactly this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l under -d 'Less than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l over -d 'More than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand words" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l unit -d 'What a character is' -r -f -a "graphemes\t'What a reader sees as one character, such as an accented letter or a flag'
codepoints\t'Unicode code points, as Python\'s `len` counts'
utf16\t'UTF-16 code units, as JavaScript\'s `length` counts'
bytes\t'Bytes of UTF-8'
tweet\t'X\'s weighted length'"
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l min -d 'At least this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l max -d 'At most this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l exactly -d 'Exactly this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l under -d 'Less than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l over -d 'More than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand chars" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l min -d 'At least this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l max -d 'At most this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l exactly -d 'Exactly this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l under -d 'Less than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l over -d 'More than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l distinct -d 'Count parts that are alike, as `unique` sees it, only once'
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l each -d 'Count the last step\'s parts within each part of the step before it'
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l case-sensitive -d 'With `distinct`: parts that differ in letter case are not alike'
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand count" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l words -d 'One word or phrase. What looks like a list is refused: write a phrase\'s comma as `\\,` then' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l words-file -d 'A file with one word or phrase a line, or a JSON array. List markers, quotes, a final comma and `# comments` are left out' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l list -d 'A built-in list' -r -f -a "buzzwords\t'Marketing and office jargon: synergy, game-changer, seamless'
apologies\t'Sorry, unfortunately, I\'m afraid, forgive me'
hedges\t'Maybe, I think, sort of, hopefully'
vague-verbs\t'Worked on, looked into, helped with, responsible for'"
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l except -d 'A term to leave out, or a longer phrase inside which a term does not count' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l inflect -d 'Also match English plurals and verb forms: `dive in` finds "dives in" and "dove in"'
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l substring -d 'Also match inside longer words'
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l case-sensitive -d 'Match letter case exactly'
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand banned" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l words -d 'One word or phrase. What looks like a list is refused: write a phrase\'s comma as `\\,` then' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l words-file -d 'A file with one word or phrase a line, or a JSON array. List markers, quotes, a final comma and `# comments` are left out' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l list -d 'A built-in list' -r -f -a "buzzwords\t'Marketing and office jargon: synergy, game-changer, seamless'
apologies\t'Sorry, unfortunately, I\'m afraid, forgive me'
hedges\t'Maybe, I think, sort of, hopefully'
vague-verbs\t'Worked on, looked into, helped with, responsible for'"
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l except -d 'A term to leave out, or a longer phrase inside which a term does not count' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l at -d 'Count a term only there. Punctuation, markup and emoji may stand outside it' -r -f -a "start\t'No word comes before it'
end\t'No word comes after it'"
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l min -d 'At least this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l max -d 'At most this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l exactly -d 'Exactly this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l under -d 'Less than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l over -d 'More than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l inflect -d 'Also match English plurals and verb forms: `dive in` finds "dives in" and "dove in"'
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l substring -d 'Also match inside longer words'
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l case-sensitive -d 'Match letter case exactly'
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l any -d 'One of the terms is enough'
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand contains" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l regex -d 'The pattern' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l min -d 'At least this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l max -d 'At most this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l exactly -d 'Exactly this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l under -d 'Less than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l over -d 'More than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand matches" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l value -d 'The value' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l one-of -d 'One of the values that are allowed' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l ignore-case -d 'Ignore letter case'
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand equals" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l min -d 'At least this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l max -d 'At most this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l exactly -d 'Exactly this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l under -d 'Less than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l over -d 'More than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand number" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -l case-sensitive -d 'Parts that differ in letter case are not alike'
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand unique" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l items -d 'One of the items' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l items-file -d 'A file with one item a line. Lines that start with `# ` are comments. For `in: bullets` it may be a list' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l ordered -d 'They must also come in this order'
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l ignore-case -d 'Ignore letter case'
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand same-items" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -l is -d 'The case that the text must have' -r -f -a "upper\t'No lower-case letter'
lower\t'No capital'
title\t'On each line, a capital starts the first, last and major words. `the`, `and` and `of` have none between them; prepositions may go either way'
sentence\t'A capital starts each sentence, and no other ordinary word'"
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand case" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -l is -d 'An ISO 639 code, such as `de` or `deu`. A region, as in `pt-BR`, is ignored' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand language" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l titles -d 'One of the titles' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l ordered -d 'They must come in this order. Other sections may stand between them'
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand sections" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l min -d 'At least this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l max -d 'At most this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l exactly -d 'Exactly this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l under -d 'Less than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l over -d 'More than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand sentences" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l per-line -d 'The count of each line that has words: a number, or a range such as 8-9' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l min -d 'At least this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l max -d 'At most this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l exactly -d 'Exactly this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l under -d 'Less than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l over -d 'More than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand syllables" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l metric -d 'Which score the bounds apply to' -r -f -a "grade\t'The US school grade: lower is easier. The default'
ease\t'Reading ease: higher is easier'"
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l min -d 'At least this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l max -d 'At most this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l exactly -d 'Exactly this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l under -d 'Less than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l over -d 'More than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand readability" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -l scheme -d 'A letter for each line, such as AABBA or "ABAB CDCD EFEF GG". X is a line that is free' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand rhyme" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l min -d 'At least this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l max -d 'At most this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l exactly -d 'Exactly this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l under -d 'Less than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l over -d 'More than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand passive" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -l past -d 'Want a verb in the past tense instead, as a résumé has: Led, Cut, Launched'
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand imperative" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l schema -d 'A JSON Schema that the data must fit' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l schema-file -d 'A JSON or YAML file that holds the schema' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l equals -d 'The value that the data must equal. The order of keys does not matter, and 1.0 is 1' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l draft -d 'The schema\'s draft. By default its `$schema` says, or else it is 2020-12' -r -f -a "4\t''
6\t''
7\t''
2019-09\t''
2020-12\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l extract -d 'Find the data in a code fence or in prose. Where there are several, each must pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l no-formats -d 'Take the schema\'s `format` as a note, and do not enforce it'
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand json" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l schema -d 'A JSON Schema that the data must fit' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l schema-file -d 'A JSON or YAML file that holds the schema' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l equals -d 'The value that the data must equal. The order of keys does not matter, and 1.0 is 1' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l draft -d 'The schema\'s draft. By default its `$schema` says, or else it is 2020-12' -r -f -a "4\t''
6\t''
7\t''
2019-09\t''
2020-12\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l extract -d 'Find the data in a code fence or in prose. Where there are several, each must pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l no-formats -d 'Take the schema\'s `format` as a note, and do not enforce it'
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand yaml" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l schema -d 'A JSON Schema that the data must fit' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l schema-file -d 'A JSON or YAML file that holds the schema' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l equals -d 'The value that the data must equal. The order of keys does not matter, and 1.0 is 1' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l draft -d 'The schema\'s draft. By default its `$schema` says, or else it is 2020-12' -r -f -a "4\t''
6\t''
7\t''
2019-09\t''
2020-12\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l columns -d 'The header, exactly and in this order' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l delimiter -d 'The one character between cells, or `tab`. By default a comma, semicolon, tab or `|`, as the table shows' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l extract -d 'Find the data in a code fence or in prose. Where there are several, each must pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l no-formats -d 'Take the schema\'s `format` as a note, and do not enforce it'
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand csv" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -l contrast -d 'The lowest ratio of text to background: WCAG asks 4.5 for AA and 7 for AAA' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand a11y" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l command -d 'The shell command' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l prints -d 'Patterns that the output must each match' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l never-prints -d 'Patterns that the output must not match' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l count -d 'The figure that shows progress: the number in group 1 of the last match, or else how many matches there are' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand run" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l command -d 'The shell command. Its `timeout` holds for each case' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l cases -d 'A case, or a list of them, in YAML or JSON: \'{input: "3 1 2", output: "2"}\'' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand cases" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l command -d 'The shell command that runs the tests' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l report -d 'The file, folder or glob to which it writes its report. One left by an earlier run does not count' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l min -d 'The fewest tests that must run (default 1)' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand tests" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l command -d 'The shell command that runs the tests and writes the report' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l report -d 'The file or glob to which it writes. Several reports are merged' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l min -d 'The lowest percentage that passes' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l glob -d 'Count only these files, and fail if the report lacks one of them. `!` before a glob leaves files out' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand coverage" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l regex -d 'The pattern, in Rust\'s syntax' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l paths -d 'The files, folders or globs to search (default: the tree)' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l glob -d 'Search only the files that match. Without a slash it matches a name at any depth; `!` before it leaves files out' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l max -d 'How many matches are tolerated (default 0), to keep an old habit from spreading' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand no-pattern" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l glob -d 'The files to count. `!` before a glob leaves files out' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l min -d 'At least this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l max -d 'At most this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l exactly -d 'Exactly this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l under -d 'Less than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l over -d 'More than this' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand files" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l command -d 'The shell command whose output is judged' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l golden -d 'The file that holds the right output' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l reference -d 'A command that prints the right output. It runs first' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand snapshot" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l rubric -d 'Criteria that a reader can observe in the text alone' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l min -d 'The lowest score that passes, from 2 to 5 (default 4)' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l good -d 'A short text that meets the rubric, on another subject than the task' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l bad -d 'A short near miss on the same subject as `good`' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l source -d 'A text that the artifact must be true to' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l source-file -d 'A file that holds the source' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l example-source -d 'The source of `good` and `bad`, needed where there is a source' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l text -d 'Judge this text' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l id -d 'The name under which results show this check' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l in -d 'Steps that select the parts to judge, each applied to every part that the one before gave' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l file -d 'Judge this file instead of the artifact' -r -F
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l from -d 'Judge what this command prints instead of the artifact' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l timeout -d 'How long a command may take: seconds, or a time such as `2m`. By default 30 s, or three times what it took at the start of a run' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l format -d 'Print text, or one JSON object (errors included)' -r -f -a "text\t''
json\t''"
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l encoding -d 'The encoding of input that is neither UTF-8 nor marked UTF-16, such as windows-1252' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l run -d 'Act on this run, not the current one' -r
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l some -d 'Pass if one part does, not only if all do'
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l not -d 'Invert the verdict on each part. An error or an empty selection still does not pass'
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -l allow-empty -d 'Judge blank input, and let a step find nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand judge" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "check" -d 'Run every check of a spec'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "prove" -d 'Show that each check of a spec can fail'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "measure" -d 'Print every count of a text, and judge nothing'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "batch" -d 'Judge many texts: JSON Lines in, one result a line out, in order'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "init" -d 'Write a commented spec that fits this project'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "task" -d 'Prove and lock a verifier, then make three attempts at most'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "relax" -d 'Replace a locked verifier or a frozen plan: the user\'s decision alone'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "goal" -d 'Carry an approved goal to a verdict on evidence'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "watch" -d 'Run a command, and end it and all its children on a limit of spend, time or stall'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "loop" -d 'Run an agent round after round until a locked spec passes'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "stop" -d 'End the loops and watches of this folder, with all their processes'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "runs" -d 'List tasks, goals, loops and watches, newest first'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "install" -d 'Put the skills and hooks where Claude Code finds them, or bring them up to date'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "uninstall" -d 'Remove the files that `install` wrote'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "doctor" -d 'Say what is installed, what is missing and how to mend it'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "hook" -d 'Answer one of Claude Code\'s hook events, given on standard input. Always exits 0'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "explain" -d 'List the checks, steps and examples, or print one'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "schema" -d 'Print the JSON Schema of a spec, for editors'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "man" -d 'Print the man page'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "generate" -d 'Write every generated file into the docs folder'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "words" -d 'Count words.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "chars" -d 'Count characters, or a post\'s length on X.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "count" -d 'Count the parts that `in` selects: bullets, paragraphs, rows, matches.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "banned" -d 'Forbid words and phrases.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "contains" -d 'Require words and phrases.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "matches" -d 'Count the matches of a regular expression.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "equals" -d 'Require an exact value, or one of several.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "number" -d 'Require a number within bounds.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "unique" -d 'Require that no two selected parts are alike.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "same-items" -d 'Require that the selected parts are exactly these items: none missing, invented or repeated.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "case" -d 'Require a letter case.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "language" -d 'Require a language.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "sections" -d 'Require sections, each with something in it.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "sentences" -d 'Count sentences as a careful reader would.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "syllables" -d 'Count spoken syllables, in all or line by line.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "readability" -d 'Bound the Flesch-Kincaid grade or the Flesch reading ease.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "rhyme" -d 'Require a rhyme scheme.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "passive" -d 'Count passive clauses; with no bound, allow none.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "imperative" -d 'Require the text to open with a command verb.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "json" -d 'Require valid JSON, and that it fits a schema or equals a value.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "yaml" -d 'Require valid YAML, and that it fits a schema or equals a value.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "csv" -d 'Require a well-formed CSV table, and that it has these columns, fits a schema or equals a value.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "a11y" -d 'Require HTML whose images have alt text, whose inputs have labels and whose colours have enough contrast.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "run" -d 'Require a command to exit 0, and its output to fit.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "cases" -d 'Run a command once for each case, and compare what it prints.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "tests" -d 'Require a test suite to run to its end and pass.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "coverage" -d 'Require a share of the lines to be run by passing tests.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "no-pattern" -d 'Require that no file matches a pattern.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "files" -d 'Count the files that match a glob.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "snapshot" -d 'Require a command to print what a golden file holds, or what another command prints.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "judge" -d 'Have a fresh model score the text from 1 to 5 against a rubric.'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and not __fish_seen_subcommand_from check prove measure batch init task relax goal watch loop stop runs install uninstall doctor hook explain schema completions man generate words chars count banned contains matches equals number unique same-items case language sections sentences syllables readability rhyme passive imperative json yaml csv a11y run cases tests coverage no-pattern files snapshot judge help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from task" -f -a "start" -d 'Validate, classify, prove, calibrate and lock a spec'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from task" -f -a "attempt" -d 'Run every check on the work, and record the attempt'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from task" -f -a "keep" -d 'Go on to the last attempt after the pause'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from task" -f -a "abort" -d 'End the run, in whatever state it is'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from task" -f -a "status" -d 'Say where the run stands, and what comes next'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from task" -f -a "report" -d 'Print the report'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from task" -f -a "judge-prompt" -d 'Print the whole prompt for the next fresh judge'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from task" -f -a "judge-reply" -d 'Record a judge\'s reply, where no hook does'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from goal" -f -a "freeze" -d 'Check a plan, and lock its objective, criteria and steps'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from goal" -f -a "evidence" -d 'Run a step\'s frozen command, or file its screenshot or log, and save the result'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from goal" -f -a "verifier-prompt" -d 'Print the whole prompt for a fresh verifier: the plan, the diff and the evidence'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from goal" -f -a "verdict" -d 'Record a verifier\'s verdict, where no hook does'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from goal" -f -a "status" -d 'Say where the goal stands, and what comes next'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from goal" -f -a "report" -d 'Print the report'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from goal" -f -a "prompt" -d 'Print the whole prompt for a role'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from goal" -f -a "strategy" -d 'Record the strategist\'s change, where no hook does'
complete -c vcheck -n "__fish_vcheck_using_subcommand help; and __fish_seen_subcommand_from goal" -f -a "stop" -d 'End the goal unverified, on a blocker outside the work or at the user\'s word'
