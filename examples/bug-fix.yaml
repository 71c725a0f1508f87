# A bug fix: the failing test must pass, and so must all the others
goal: make test_spaces pass without breaking another test
artifact: slug.py
checks:
  - id: suite
    check: tests
    command: python3 -m unittest
    # In a project that has the tests and the bug, write `starts: failing` in place of this counterexample.
    counterexample:
      slug.py: |
        def slug(title): return title.lower().replace(" ", "-")
      test_slug.py: &tests |
        import unittest
        from slug import slug

        class Slug(unittest.TestCase):
            def test_case(self): self.assertEqual(slug("Big Cat"), "big-cat")
            def test_spaces(self): self.assertEqual(slug(" big  cat"), "big-cat")
example:
  slug.py: |
    def slug(title): return "-".join(title.lower().split())
  test_slug.py: *tests
