# A product tweet: X's length, a name, a number and no buzzwords
goal: a tweet under 280 characters that announces Cloudlift, with a specific number and no marketing buzzwords
checks:
  - id: length
    check: chars
    unit: tweet
    under: 280
  - id: product
    check: contains
    words: [Cloudlift]
    case-sensitive: true
  - id: number
    check: count
    in: [numbers]
    min: 1
  - id: no-buzzwords
    check: banned
    list: [buzzwords]
  - id: voice
    check: judge
    rubric: Announces a product in a plain human voice, and says concretely what it does.
    good: We made Penpot Pro. It turns a sketch into a working page in 2 minutes.
    bad: Penpot Pro is here! Get ready for the most amazing experience of your life.
example: Cloudlift is out today. It moves a Postgres database between clouds with 9 seconds of downtime.
