# HTML with alt text, labelled inputs and enough contrast
goal: a sign-up form in which every image has alt text, every input has a label and contrast meets WCAG AA
checks:
  - id: accessible
    check: a11y
    contrast: 4.5
  - id: has-a-form
    check: count
    in: ['css:form input']
    min: 1
    counterexample: <form></form>
example: |
  <form style="color: #222; background: #fff">
    <img src="logo.png" alt="Acme">
    <label>Email <input type="email" name="email"></label>
  </form>
