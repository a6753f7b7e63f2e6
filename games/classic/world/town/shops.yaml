area: town

kinds:
  baker:
    is: townsperson
    name: Mrs Crumb the baker
    keywords: [baker, crumb]
  ironmonger:
    is: townsperson
    name: Mr Tack the ironmonger
  outfitter:
    is: townsperson
    name: Miss Hemming the outfitter
