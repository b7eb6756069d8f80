asyncapi: 3.0.0
info:
  title: Checkstand events
  version: 0.1.0
  description: |
    What the three services publish to Kafka, as CloudEvents in binary mode. Delivery is at least once. Figures are
    totals, so keep the highest version or revision for each order. Expect new fields, enum values and types.
  license:
    name: Apache-2.0
defaultContentType: application/json

channels:
  orders:
    address: checkstand.orders
    description: Written by the order service alone.
    messages:
      OrderPlaced: {$ref: "#/components/messages/OrderPlaced"}
      OrderConfirmed: {$ref: "#/components/messages/OrderConfirmed"}
      OrderSuspended: {$ref: "#/components/messages/OrderSuspended"}
      OrderRejected: {$ref: "#/components/messages/OrderRejected"}
      OrderCancelled: {$ref: "#/components/messages/OrderCancelled"}
      OrderAmended: {$ref: "#/components/messages/OrderAmended"}
      OrderRestated: {$ref: "#/components/messages/OrderRestated"}
  inventory:
    address: checkstand.inventory
    description: Written by the inventory service alone.
    messages:
      StockReserved: {$ref: "#/components/messages/StockReserved"}
      StockRejected: {$ref: "#/components/messages/StockRejected"}
      StockUpdated: {$ref: "#/components/messages/StockUpdated"}
      StockReleased: {$ref: "#/components/messages/StockReleased"}
  payments:
    address: checkstand.payments
    description: Written by the payment service alone.
    messages:
      PaymentSucceeded: {$ref: "#/components/messages/PaymentSucceeded"}
      PaymentDeclined: {$ref: "#/components/messages/PaymentDeclined"}
      PaymentActionRequired: {$ref: "#/components/messages/PaymentActionRequired"}
      PaymentUnresolved: {$ref: "#/components/messages/PaymentUnresolved"}
      PaymentRefunded: {$ref: "#/components/messages/PaymentRefunded"}
      PaymentVoided: {$ref: "#/components/messages/PaymentVoided"}

operations:
  publishOrders:
    action: send
    channel: {$ref: "#/channels/orders"}
  publishInventory:
    action: send
    channel: {$ref: "#/channels/inventory"}
  publishPayments:
    action: send
    channel: {$ref: "#/channels/payments"}

components:
  messages:
    OrderPlaced:
      name: dev.checkstand.OrderPlaced.v1
      summary: The order was accepted, and its saga begins.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/OrderEvent"}
    OrderConfirmed:
      name: dev.checkstand.OrderConfirmed.v1
      summary: The order is paid, and its stock is held.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/OrderEvent"}
    OrderSuspended:
      name: dev.checkstand.OrderSuspended.v1
      summary: The order waits for the customer, or for an operator.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/OrderEvent"}
    OrderRejected:
      name: dev.checkstand.OrderRejected.v1
      summary: The stock or the payment was refused.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/OrderEvent"}
    OrderCancelled:
      name: dev.checkstand.OrderCancelled.v1
      summary: The order was cancelled on request, or expired.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/OrderEvent"}
    OrderAmended:
      name: dev.checkstand.OrderAmended.v1
      summary: Units were shipped, given up or returned, or a refund was granted.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/OrderEvent"}
    OrderRestated:
      name: dev.checkstand.OrderRestated.v1
      summary: The current state, said again because an answer is missing.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/OrderEvent"}
    StockReserved:
      name: dev.checkstand.StockReserved.v1
      summary: Every item is held.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/StockAnswer"}
    StockRejected:
      name: dev.checkstand.StockRejected.v1
      summary: Nothing is held, because of these shortages.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/StockRejection"}
    StockUpdated:
      name: dev.checkstand.StockUpdated.v1
      summary: The stock has followed an amendment.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/StockAnswer"}
    StockReleased:
      name: dev.checkstand.StockReleased.v1
      summary: The order is off, and nothing is held for it.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/StockAnswer"}
    PaymentSucceeded:
      name: dev.checkstand.PaymentSucceeded.v1
      summary: The money was taken.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/PaymentEvent"}
    PaymentDeclined:
      name: dev.checkstand.PaymentDeclined.v1
      summary: The wallet or the card refused.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/PaymentEvent"}
    PaymentActionRequired:
      name: dev.checkstand.PaymentActionRequired.v1
      summary: The customer must act.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/PaymentEvent"}
    PaymentUnresolved:
      name: dev.checkstand.PaymentUnresolved.v1
      summary: Whether money moved is unknown, or money thought taken is gone.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/PaymentEvent"}
    PaymentRefunded:
      name: dev.checkstand.PaymentRefunded.v1
      summary: Some or all of the money has gone back.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/PaymentEvent"}
    PaymentVoided:
      name: dev.checkstand.PaymentVoided.v1
      summary: The order is off, and nothing was or can be taken.
      traits: [{$ref: "#/components/messageTraits/CloudEvent"}]
      payload: {$ref: "#/components/schemas/PaymentEvent"}

  messageTraits:
    CloudEvent:
      headers: {$ref: "#/components/schemas/Headers"}
      bindings:
        kafka:
          key: {$ref: "#/components/schemas/OrderId"}

  schemas:
    Headers:
      type: object
      required: [ce_specversion, ce_id, ce_source, ce_type, ce_time, content-type]
      properties:
        ce_specversion: {type: string, const: "1.0"}
        ce_id: {type: string, format: uuid, description: A record that is delivered again has the same id.}
        ce_source: {type: string, description: The topic's name.}
        ce_type: {type: string, description: The message's name.}
        ce_time: {type: string, format: date-time}
        content-type: {type: string, const: application/json}

    OrderEvent:
      type: object
      required: [order]
      properties:
        order: {$ref: "#/components/schemas/OrderState"}

    OrderState:
      type: object
      required: [orderId, version, status, currency, total, owed, tender, placedAt, deadline, items]
      properties:
        orderId: {$ref: "#/components/schemas/OrderId"}
        version: {type: integer, minimum: 1, description: Rises with each change that the order service decides.}
        status:
          type: string
          enum: [PENDING, ACTION_REQUIRED, CONFIRMED, FULFILLED, REJECTED, CANCELLED, NEEDS_REVIEW]
        reason:
          type: string
          description: Why the order is rejected, cancelled or in review.
          enum: [OUT_OF_STOCK, UNKNOWN_SKU, INSUFFICIENT_FUNDS, PAYMENT_DECLINED, REQUESTED, EXPIRED, PAYMENT_UNKNOWN,
                 PAYMENT_REVERSED]
        customerId: {$ref: "#/components/schemas/Name", description: A guest has none.}
        currency: {type: string, pattern: "^[A-Z]{3}$", description: ISO 4217.}
        total: {$ref: "#/components/schemas/Amount"}
        owed:
          $ref: "#/components/schemas/Amount"
          description: The total less the refunds granted, or 0 once the order is off.
        tender: {$ref: "#/components/schemas/Tender"}
        placedAt: {type: string, format: date-time}
        deadline: {type: string, format: date-time, description: When the order expires unless it is paid.}
        items:
          type: array
          description: One for each stocked SKU, over all the lines that name it.
          items: {$ref: "#/components/schemas/Item"}
        payment: {$ref: "#/components/schemas/PaymentState", description: What the order last heard of its payment.}

    Item:
      type: object
      required: [sku, held]
      properties:
        sku: {$ref: "#/components/schemas/Name"}
        held: {type: integer, minimum: 0, description: Units to keep aside now.}
        shipped: {type: integer, minimum: 0, default: 0, description: Units that have ever left.}
        restocked: {type: integer, minimum: 0, default: 0, description: Units that have ever come back into stock.}

    Tender:
      type: object
      required: [provider]
      properties:
        provider: {type: string, enum: [wallet, stripe]}
        method: {type: string, description: "The provider's payment method. Without one, the customer pays in the browser."}
        customer: {type: string, description: The provider's id for the customer.}
        returnUrl: {type: string, description: Where the customer's bank sends them back to.}
        sealingKey: {type: string, description: "The order service's public key, with which a client secret is sealed."}

    StockAnswer:
      type: object
      required: [orderId, orderVersion]
      properties:
        orderId: {$ref: "#/components/schemas/OrderId"}
        orderVersion: {$ref: "#/components/schemas/OrderVersion"}

    StockRejection:
      type: object
      required: [orderId, orderVersion, shortages]
      properties:
        orderId: {$ref: "#/components/schemas/OrderId"}
        orderVersion: {$ref: "#/components/schemas/OrderVersion"}
        shortages:
          type: array
          items: {$ref: "#/components/schemas/Shortage"}

    Shortage:
      type: object
      required: [sku, requested, available, known]
      properties:
        sku: {$ref: "#/components/schemas/Name"}
        requested: {type: integer, minimum: 1}
        available: {type: integer, minimum: 0}
        known: {type: boolean, description: False for a SKU that was never stocked.}

    PaymentEvent:
      type: object
      required: [payment]
      properties:
        payment: {$ref: "#/components/schemas/PaymentState"}

    PaymentState:
      type: object
      required: [orderId, revision, standing, paid, refunded, refundedOutside]
      properties:
        orderId: {$ref: "#/components/schemas/OrderId"}
        revision: {type: integer, minimum: 1, description: "The highest is the truth, whichever event bore it."}
        standing:
          type: string
          enum: [ACTION_REQUIRED, UNKNOWN, PAID, REVERSED, INSUFFICIENT_FUNDS, DECLINED, VOIDED]
        paid: {$ref: "#/components/schemas/Amount", description: What was taken. Refunds do not lower it.}
        refunded: {$ref: "#/components/schemas/Amount", description: What has gone back. It falls if a refund fails late.}
        refundedOutside:
          $ref: "#/components/schemas/Amount"
          description: The part of refunded that was made on the provider's side.
        reference: {type: string, description: The provider's id for the payment.}
        declineCode: {type: string, description: The provider's code for a refusal.}
        sealedSecret: {type: string, description: "The client secret, which only the order service can open."}

    OrderId: {type: string, format: uuid}
    OrderVersion: {type: integer, minimum: 1, description: The version of the order that this answers.}
    Name: {type: string, minLength: 1, maxLength: 128, description: Chosen by the shop. Case matters.}
    Amount: {type: integer, minimum: 0, maximum: 9007199254740991, description: In the currency's minor unit.}
