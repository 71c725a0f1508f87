# A translation that leaves the glossary's terms as they are
goal: translate the help text into German, leaving Workspace and Smart Sync untranslated
checks:
  - id: german
    check: language
    is: de
  - id: glossary
    check: contains
    words: [Workspace, Smart Sync]
    case-sensitive: true
  - id: faithful
    check: judge
    rubric: A translation that says all that the source says.
    source: Open your Workspace and turn on Smart Sync, so that your files are always up to date.
    example-source: Close the door and turn off the light.
    good: Schließen Sie die Tür und schalten Sie das Licht aus.
    bad: Schließen Sie die Tür.
example: Öffnen Sie Ihren Workspace und schalten Sie Smart Sync ein, damit Ihre Dateien immer auf dem neuesten Stand sind.
