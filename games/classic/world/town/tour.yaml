area: town

kinds:
  guide: { is: townsperson, name: Mrs Pell the guide }
  speaking-tube: { is: scenery }
  noticeboard: { is: scenery }
  padded-hat: { is: item }
  hat-basket: { is: scenery }
  dummy-store: { is: scenery }
  captain: { is: townsperson, name: Captain Stroud }
  goose-nest: { is: scenery }
  postmistress: { is: townsperson, name: the postmistress }
