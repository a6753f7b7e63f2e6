import type { FastifyHelmetOptions } from "@fastify/helmet";

const POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  connectSrc: ["'self'"],
  imgSrc: ["'self'", "data:"],
  fontSrc: ["'self'"],
  manifestSrc: ["'self'"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

export const SECURITY_HEADERS: FastifyHelmetOptions = {
  contentSecurityPolicy: {
    // Helmet's defaults upgrade requests to https, which breaks a game served plainly on a LAN.
    useDefaults: false,
    // xterm.js makes <style> elements as it runs, and takes no nonce.
    directives: { ...POLICY, styleSrc: ["'self'", "'unsafe-inline'"] },
  },
  xFrameOptions: { action: "deny" },
  // These mean something only over TLS, so they are for the proxy that provides it.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
};

export const ADMIN_PAGE_HEADERS = {
  contentSecurityPolicy: { useDefaults: false, directives: POLICY },
};
