# Test data that fits a JSON Schema, with enough variety
goal: 6 mock users with a name, a valid email, an international phone number and a country, from 5 countries or more
checks:
  - id: schema
    check: json
    schema:
      type: array
      items:
        type: object
        required: [name, email, phone, country]
        additionalProperties: false
        properties:
          name: {type: string, minLength: 1}
          email: {type: string, format: email}
          phone:
            type: string
            pattern: '^\+[1-9][0-9]{7,14}$'
          country:
            type: string
            pattern: '^[A-Z]{2}$'
    counterexample: '[{"name": "Ana", "email": "ana.example.com", "phone": "+34600111222", "country": "ES"}]'
  - id: six-users
    check: count
    in: ['json:$[*]']
    exactly: 6
    counterexample: '[{"name": "Ana"}]'
  - id: five-countries
    check: count
    in: ['json:$[*].country']
    distinct: true
    min: 5
    counterexample: '[{"country": "ES"}, {"country": "ES"}, {"country": "GB"}, {"country": "JP"}, {"country": "US"}]'
example: |
  [{"name": "Ana Ruiz", "email": "ana@example.com", "phone": "+34600111222", "country": "ES"},
   {"name": "Ben Stone", "email": "ben@example.org", "phone": "+447700900123", "country": "GB"},
   {"name": "Chie Mori", "email": "chie@example.net", "phone": "+819012345678", "country": "JP"},
   {"name": "Dara Obi", "email": "dara@example.com", "phone": "+2348012345678", "country": "NG"},
   {"name": "Eli Ward", "email": "eli@example.org", "phone": "+12025550143", "country": "US"},
   {"name": "Fay Long", "email": "fay@example.net", "phone": "+12025550177", "country": "US"}]
