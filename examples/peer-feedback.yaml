# Feedback as situation, behaviour and impact, candid but kind
goal: feedback to a teammate in situation, behaviour and impact form, candid but kind
checks:
  - id: structure
    check: judge
    rubric: Names a specific occasion, then what the person was seen to do, then its effect.
    good: At Monday's demo you changed the slides unannounced, and I lost my place.
    bad: You sometimes change things unannounced, and I lose my place.
  - id: candid-but-kind
    check: judge
    rubric: States the problem directly, shows goodwill, and passes no verdict on the person's character.
    good: Your late slides threw me. I know you wanted them right, so let's agree a cut-off.
    bad: Your late slides threw me. You are careless, so let's agree a cut-off.
example: In Tuesday's review you spoke over Mia twice, and she dropped the risk she was raising. I value your energy, and I'd like us to hear her out next time.
