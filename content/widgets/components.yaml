- id: marker
  majority:
    prompt: Take away a Raja. The Control marker follows the pieces, and is never counted among them.
    province: karnataka
    position:
      spaces: {karnataka: "independent, 3 rajas, 2 troops"}
    expect: {control: {karnataka: vijayanagara}}
