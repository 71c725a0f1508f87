# A short cold email with one request, and one detail about its reader
goal: a cold email under 90 words with a single call to action, which mentions the reader's PyCon talk
checks:
  - id: length
    check: words
    under: 90
  - id: about-the-reader
    check: contains
    words: [PyCon]
  - id: one-request
    check: judge
    rubric: Asks the reader to do exactly one thing, and refers to something specific that the reader did.
    good: Your article on sourdough changed how we bake. Could I send you a bag of our flour?
    bad: Your article on sourdough changed how we bake. Could I send you our flour? Also, follow us and book a tour.
example: |
  Hi Noor,

  Your PyCon talk on slow imports led us to a two-second delay in our own tool. We built a profiler for just that.
  Would you try it in a 15-minute call on Thursday?

  Kit
